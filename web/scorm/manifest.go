package scorm

import (
	"encoding/xml"
	"net/url"

	"heaplab/lessons/lesson"
)

type manifest struct {
	XMLName       xml.Name `xml:"http://www.imsproject.org/xsd/imscp_rootv1p1p2 manifest"`
	ADL           string   `xml:"xmlns:adlcp,attr"`
	ID            string   `xml:"identifier,attr"`
	Schema        string   `xml:"metadata>schema"`
	SchemaVersion string   `xml:"metadata>schemaversion"`
	Organizations struct {
		Default string       `xml:"default,attr"`
		Only    organization `xml:"organization"`
	} `xml:"organizations"`
	Resources []resource `xml:"resources>resource"`
}

type organization struct {
	ID    string `xml:"identifier,attr"`
	Title string `xml:"title"`
	Items []item `xml:"item"`
}

type item struct {
	ID       string `xml:"identifier,attr"`
	Resource string `xml:"identifierref,attr"`
	Title    string `xml:"title"`
}

type resource struct {
	ID         string      `xml:"identifier,attr"`
	Type       string      `xml:"type,attr"`
	ScormType  string      `xml:"adlcp:scormtype,attr"`
	Href       string      `xml:"href,attr,omitempty"`
	Files      []file      `xml:"file"`
	Dependency *dependency `xml:"dependency"`
}

type file struct {
	Href string `xml:"href,attr"`
}

type dependency struct {
	Resource string `xml:"identifierref,attr"`
}

func fileAt(path string) file { return file{(&url.URL{Path: path}).EscapedPath()} }

// describe returns imsmanifest.xml. A gradebook files scores under an item's identifier,
// so that depends on the lesson's name alone, and stays when a package is replaced.
func describe(lessons []lesson.Lesson, shared []string) ([]byte, error) {
	m := manifest{
		ADL: "http://www.adlnet.org/xsd/adlcp_rootv1p2", ID: "heaplab-" + lessons[0].Slug,
		Schema: "ADL SCORM", SchemaVersion: "1.2",
	}
	course := organization{ID: "course", Title: "HeapLab"}
	if len(lessons) == 1 {
		course.Title = lessons[0].Title
	}
	lab := resource{ID: "lab", Type: "webcontent", ScormType: "asset"}
	for _, path := range shared {
		lab.Files = append(lab.Files, fileAt(path))
	}
	for _, l := range lessons {
		launch, id := fileAt(launchPath(l)), "launch-"+l.Slug
		course.Items = append(course.Items, item{ID: "lesson-" + l.Slug, Resource: id, Title: l.Title})
		m.Resources = append(m.Resources, resource{
			ID: id, Type: "webcontent", ScormType: "sco", Href: launch.Href, Files: []file{launch}, Dependency: &dependency{lab.ID},
		})
	}
	m.Organizations.Default, m.Organizations.Only = course.ID, course
	m.Resources = append(m.Resources, lab)
	text, err := xml.MarshalIndent(m, "", "  ")
	return append([]byte(xml.Header), text...), err
}
