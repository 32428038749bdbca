package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// ledgerName is the file in which a build lists what it wrote, with hashes. It is
// how the next build tells its own files from those that somebody added or edited.
const ledgerName = ".heaplab-files.json"

// Write puts the files in dir, in place of those of the last build. It touches no other
// file, and changes nothing until all the new ones have been written out beside the old.
func (f Files) Write(dir string) error {
	out := output{dir: dir}
	if err := out.readLedger(); err != nil {
		return err
	}
	if err := out.checkRoom(f); err != nil {
		return err
	}
	files := maps.Clone(f)
	files[ledgerName] = mustJSON(f.integrities())
	if err := out.install(files); err != nil {
		return err
	}
	return out.removeLeftovers(f)
}

// An output is the folder that a site is written to.
type output struct {
	dir    string
	ledger map[string]string
}

func (o *output) path(name string) string { return filepath.Join(o.dir, filepath.FromSlash(name)) }

func (o *output) readLedger() error {
	text, err := os.ReadFile(o.path(ledgerName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &o.ledger); err != nil {
		return fmt.Errorf("%s is damaged (%w); build into another folder", o.path(ledgerName), err)
	}
	return nil
}

// checkRoom makes sure that no file would be lost to one of the same name.
func (o *output) checkRoom(files Files) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		there, err := os.ReadFile(o.path(name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if sum := integrity(there); sum != o.ledger[name] && sum != integrity(files[name]) {
			return fmt.Errorf("%s is in the way: HeapLab did not write it, or it has been edited since. "+
				"Move it, or build into another folder", o.path(name))
		}
	}
	return nil
}

// install does all that needs room or permission first, and then only renames.
func (o *output) install(files Files) error {
	if err := os.MkdirAll(o.dir, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(o.dir, ".heaplab-staging")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	names := slices.Sorted(maps.Keys(files))
	staged := func(i int) string { return filepath.Join(staging, fmt.Sprint(i)) }
	for i, name := range names {
		if err := errors.Join(os.MkdirAll(o.path(path.Dir(name)), 0o755), os.WriteFile(staged(i), files[name], 0o644)); err != nil {
			return err
		}
	}
	// The ledger sorts first, and must go last: until then, the old files are known by the old one.
	for i, name := range slices.Backward(names) {
		if err := os.Rename(staged(i), o.path(name)); err != nil {
			return err
		}
	}
	return nil
}

// removeLeftovers removes what only the last build had, unless it has been edited.
func (o *output) removeLeftovers(files Files) error {
	for name, sum := range o.ledger {
		if _, kept := files[name]; kept {
			continue
		}
		if there, err := fs.ReadFile(os.DirFS(o.dir), name); err != nil || integrity(there) != sum {
			continue
		}
		if err := os.Remove(o.path(name)); err != nil {
			return err
		}
		// Remove refuses a folder that still holds something.
		for dir := path.Dir(name); dir != "." && os.Remove(o.path(dir)) == nil; {
			dir = path.Dir(dir)
		}
	}
	return nil
}
