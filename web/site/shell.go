package site

import (
	"bytes"
	"fmt"
	"html/template"

	"heaplab/app/ui"
)

// language holds what the shell says itself: of the wasm, and of the release that it is part of.
type language struct {
	tag                                       string
	Loading, Failed, Crashed, Retry, NoScript string
	Report, NewRelease, Update, Later         string
}

var languages = map[string]language{
	"en": {
		tag:      "en",
		Loading:  "Loading the simulator…",
		Failed:   "The simulator could not be loaded. Check your connection.",
		Crashed:  "The simulator has stopped, which is not your mistake. What was saved in this browser is kept.",
		Report:   "A link that reproduces this",
		Retry:    "Try again",
		NoScript: "You can read this page, but the simulator needs JavaScript.",

		NewRelease: "A new version is ready. Your progress is kept.",
		Update:     "Update",
		Later:      "Later",
	},
	"zh": {
		tag:      "zh-Hans",
		Loading:  "正在加载模拟器…",
		Failed:   "模拟器加载失败，请检查网络连接。",
		Crashed:  "模拟器意外停止了，这不是你的错。浏览器中保存的程序和进度都还在。",
		Report:   "可以重现此问题的链接",
		Retry:    "重试",
		NoScript: "本页可以阅读，但模拟器需要启用 JavaScript 才能运行。",

		NewRelease: "新版本已就绪，学习进度会保留。",
		Update:     "更新",
		Later:      "以后再说",
	},
}

// shellData fills index.html.
type shellData struct {
	Page                ui.Page
	Body                template.HTML
	Assets              assets
	Words               language
	Lang, Base, Release string
	Static              bool // the page runs no scripts
}

func (k *Kit) render(page ui.Page, base, version string) ([]byte, error) {
	words, ok := languages[page.Lang]
	if !ok {
		return nil, fmt.Errorf("unknown language %q", page.Lang)
	}
	root, err := ui.Root(page)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = k.shell.Execute(&html, shellData{
		Page: page, Body: template.HTML(Prerender(root)), Assets: k.Assets, Words: words,
		Lang: words.tag, Base: base, Release: version, Static: page.Kind == ui.NotFound,
	})
	return html.Bytes(), err
}
