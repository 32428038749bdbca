// Command pack writes a folder's contents to a .zip or .tar.gz archive, so that
// "make dist" needs neither zip nor tar.
//
//	go run ./cmd/pack ARCHIVE FOLDER
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io/fs"
	"log"
	"os"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: pack ARCHIVE FOLDER")
	}
	if err := pack(os.Args[1], os.DirFS(os.Args[2])); err != nil {
		log.Fatal(err)
	}
}

func pack(name string, folder fs.FS) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	if strings.HasSuffix(name, ".zip") {
		archive := zip.NewWriter(file)
		return errors.Join(archive.AddFS(folder), archive.Close(), file.Close())
	}
	packed := gzip.NewWriter(file)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(folder), archive.Close(), packed.Close(), file.Close())
}
