package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
)

// siteStorage is this site's share of the browser's storage. An origin has one storage, but
// may host the lab and several teachers' sites, so each key ends with its site's path.
type siteStorage struct {
	origin player.Storage
	suffix string
}

func (p Page) storage(ctx app.Context) player.Storage {
	root := app.Window().Get("URL").New(p.Link(""), app.Window().Get("location").Get("href"))
	return siteStorage{ctx.LocalStorage(), " " + root.Get("pathname").String()}
}

func (s siteStorage) Set(key string, value any) error { return s.origin.Set(key+s.suffix, value) }
func (s siteStorage) Get(key string, value any) error { return s.origin.Get(key+s.suffix, value) }
func (s siteStorage) Del(key string)                  { s.origin.Del(key + s.suffix) }

func (s siteStorage) ForEach(visit func(key string)) {
	s.origin.ForEach(func(key string) {
		if key, ours := strings.CutSuffix(key, s.suffix); ours {
			visit(key)
		}
	})
}
