package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"heaplab/app/pages"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/web/scorm"
	"heaplab/web/site"
)

// buildCourse makes pages for a teacher's lessons, around the wasm and scripts of the packaged site.
func buildCourse(r courseRequest, stdout io.Writer) error {
	lessons, err := playCourse(r.dir, stdout)
	if err != nil {
		return err
	}
	kit, err := packagedKit()
	if err != nil {
		return err
	}
	list, err := pages.Of(lessons)
	if err != nil {
		return err
	}
	files, err := kit.Assemble(list, r.base)
	if err != nil {
		return err
	}
	if r.scorm {
		return writePackage(r, kit, files, pages.BestFor(text.Lang(r.lang), lessons), stdout)
	}
	out := cmp.Or(r.out, filepath.Join(r.dir, "site"))
	if err := files.Write(out); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote %s. Copy it to any file server, or try it with: heaplab serve %s\n", out, shellWord(out))
	return nil
}

func packagedKit() (*site.Kit, error) {
	dir, err := packagedSite()
	if err != nil {
		return nil, err
	}
	kit, err := site.Load(os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf(`cannot use the site in %s: %w; unpack HeapLab again, or run "make site" in a checkout`, dir, err)
	}
	return kit, nil
}

func writePackage(r courseRequest, kit *site.Kit, files site.Files, lessons []lesson.Lesson, stdout io.Writer) error {
	if err := scorm.Add(files, kit, lessons); err != nil {
		return err
	}
	out := cmp.Or(r.out, filepath.Join(r.dir, "scorm.zip"))
	if err := scorm.Write(out, files); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote %s. Upload it to your course system as a SCORM 1.2 package.\n", out)
	return nil
}
