package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"heaplab/app/text"
)

const courseHelp = `Usage: heaplab course new|check|build [options] DIR

Makes a site of your own lessons. DIR holds one folder for each lesson; check
and build also take a single lesson's folder. docs/lessons.md has the format.

heaplab course new DIR
  Adds a small working lesson to DIR, for you to edit. Overwrites nothing.
  --name NAME    the lesson's folder and address. The default is first-lesson.
  --lang en|zh   the language to write it in. The default is en.

heaplab course check DIR
  Plays every lesson. Reports a moment that never comes, a figure that is wrong
  or a solution that fails as FILE:LINE, and then exits with status 1.

heaplab course build DIR
  Checks the lessons, and writes a site that any file server can host. Replaces
  only what an earlier build wrote, and nothing if there is a mistake.
  --out PATH     where to write. The default is DIR/site, or DIR/scorm.zip.
  --base PATH    the site's path on its host, such as /gc/; only 404.html needs it.
  --scorm        write a SCORM 1.2 package, which reports to a gradebook.
  --lang en|zh   with --scorm: the language of lessons that have both.

Examples:
  heaplab course new gc101
  heaplab course build gc101 && heaplab serve gc101/site
  heaplab course build --scorm gc101
`

// A courseRequest is a command line of "heaplab course".
type courseRequest struct {
	do                   func(courseRequest, io.Writer) error
	dir, name, out, base string
	lang                 string
	scorm                bool
}

// course runs "heaplab course", and returns its exit status.
func course(args []string, stdout, stderr io.Writer) int {
	request, err := parseCourseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, courseHelp)
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "heaplab course: %v\nRun \"heaplab course --help\" for usage.\n", err)
		return usageStatus
	}
	if err := request.do(request, stdout); errors.As(err, new(mistakes)) {
		fmt.Fprintln(stderr, err) // FILE:LINE comes first, where editors look for it
		return 1
	} else if err != nil {
		fmt.Fprintf(stderr, "heaplab course %s: %v\n", args[0], err)
		return 1
	}
	return 0
}

func parseCourseArgs(args []string) (r courseRequest, err error) {
	if len(args) == 0 {
		return r, errors.New("say what to do: new, check or build")
	}
	r.lang = string(text.English)
	options := flag.NewFlagSet("course", flag.ContinueOnError)
	switch args[0] {
	case "new":
		r.do = newLesson
		options.StringVar(&r.name, "name", "first-lesson", "")
		options.StringVar(&r.lang, "lang", r.lang, "")
	case "check":
		r.do = checkCourse
	case "build":
		r.do = buildCourse
		options.StringVar(&r.out, "out", "", "")
		options.StringVar(&r.base, "base", "./", "")
		options.BoolVar(&r.scorm, "scorm", false, "")
		options.StringVar(&r.lang, "lang", r.lang, "")
	case "help", "--help", "-help", "-h":
		return r, flag.ErrHelp
	default:
		return r, fmt.Errorf("there is no action %q: the actions are new, check and build", args[0])
	}
	if r.dir, err = parseAroundFolder(options, args[1:]); err != nil {
		return r, err
	}
	if r.dir == "" {
		return r, fmt.Errorf("name the folder of your lessons: heaplab course %s DIR", args[0])
	}
	if !slices.Contains([]text.Lang{text.English, text.Chinese}, text.Lang(r.lang)) {
		return r, fmt.Errorf("--lang is en or zh, but got %q", r.lang)
	}
	return r, nil
}
