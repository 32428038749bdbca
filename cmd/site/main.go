// Command site builds the static site. Run it at the top of a checkout.
package main

import (
	"flag"
	"log"

	"heaplab/app/pages"
	"heaplab/web/site"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	output := flag.String("o", "dist/site", "the `folder` to write")
	base := flag.String("base", "./", "the site's `path` on its host, such as /heaplab/; only 404.html needs it")
	names := flag.Bool("names", false, "keep the wasm as linked, with the names that stack traces and profiles show")
	flag.Parse()
	if err := build(*output, *base, *names); err != nil {
		log.Fatal(err)
	}
}

func build(output, base string, names bool) error {
	list, err := pages.All()
	if err != nil {
		return err
	}
	kit, err := site.Compile(".", names)
	if err != nil {
		return err
	}
	files, err := kit.Assemble(list, base)
	if err != nil {
		return err
	}
	return files.Write(output)
}
