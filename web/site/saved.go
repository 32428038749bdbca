package site

import (
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
)

// kitName is the file with which every site describes its Kit, so that other
// sites can be made from it where there is neither Go nor Node.
const kitName = "kit.json"

// A recipe is all of a Kit that is not among its files.
type recipe struct {
	Assets        assets
	WasmIntegrity string // of the unpacked wasm
	Shell, Worker string
}

type savedKit struct {
	recipe
	Files map[string]string // each one's integrity
}

func newKit(r recipe, files Files) (*Kit, error) {
	shell, err := template.New("index.html").Parse(r.Shell)
	return &Kit{recipe: r, files: files, shell: shell}, err
}

func (k *Kit) save() []byte { return mustJSON(savedKit{k.recipe, k.files.integrities()}) }

// Load takes the Kit out of a built site.
func Load(built fs.FS) (*Kit, error) {
	text, err := fs.ReadFile(built, kitName)
	if err != nil {
		return nil, err
	}
	var saved savedKit
	if err := json.Unmarshal(text, &saved); err != nil {
		return nil, fmt.Errorf("%s: %w", kitName, err)
	}
	files := Files{}
	for name, sum := range saved.Files {
		if files[name], err = fs.ReadFile(built, name); err != nil {
			return nil, err
		}
		if integrity(files[name]) != sum {
			return nil, fmt.Errorf("%s has changed since the site was built", name)
		}
	}
	return newKit(saved.recipe, files)
}
