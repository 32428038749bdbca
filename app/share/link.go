// Package share puts a run into an address's fragment, which no server sees.
//
// A link has to open in every later release, whose engine will count steps
// differently. So it holds no step numbers: its moments are the phrases of
// package anchor, and its format has a version.
package share

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/lessons/anchor"
	"heaplab/sim/act"
)

// format changes whenever a release would misread a later one's links. Every earlier format must still be read.
const format = 1

// MaxBytes is the most that a link may hold, unpacked.
const MaxBytes = 2 << 20

// A Link is a program's run, or two side by side, and where to open them. Its JSON is the format.
type Link struct {
	Source string `json:"source"`
	JDK    int    `json:"jdk"`
	View   string `json:"view,omitempty"` // the heap map if empty
	Runs   []Run  `json:"runs"`
}

const maxRuns = 2

// A Run is one of a link's runs.
type Run struct {
	Flags string        `json:"flags"`
	Acts  []anchor.Move `json:"acts,omitempty"` // each When counts from the start of the run
	At    string        `json:"at,omitempty"`
}

// Of returns a link to the start of a program.
func Of(program player.Program) Link {
	link := Link{Source: program.Source, JDK: program.JDK, Runs: []Run{{Flags: program.Flags}}}
	if program.Compare {
		link.Runs = append(link.Runs, Run{Flags: program.Beside})
	}
	return link
}

// Program is the inverse of Of.
func (l Link) Program() player.Program {
	program := l.ProgramOf(0)
	if len(l.Runs) > 1 {
		program.Compare, program.Beside = true, l.Runs[1].Flags
	}
	return program
}

// ProgramOf returns the program of one run, by itself.
func (l Link) ProgramOf(run int) player.Program {
	return player.Program{Source: l.Source, Flags: l.Runs[run].Flags, JDK: l.JDK}
}

// Why a link cannot be made or read.
var (
	ErrDamaged  = errors.New("the link is cut short or damaged")
	ErrTooLarge = errors.New("the link holds more than 2 MB")
	ErrNewer    = errors.New("the link is from a newer HeapLab")
	ErrJDK      = errors.New("the link names an unknown JDK")
)

// Fragment returns what follows the # of the link's address: "share=1." and its gzipped JSON in base64url.
func (l Link) Fragment() (string, error) {
	var plain, packed bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(l); err != nil {
		return "", err
	}
	if plain.Len() > MaxBytes {
		return "", ErrTooLarge
	}
	packer := gzip.NewWriter(&packed)
	_, err := plain.WriteTo(packer)
	err = errors.Join(err, packer.Close())
	return "share=" + strconv.Itoa(format) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// Holds reports whether a fragment is meant to be a link, whole or not.
func Holds(fragment string) bool {
	name, _, _ := strings.Cut(fragment, "=")
	return slices.Contains([]string{"share", "source", "flags", "jdk", "beside"}, name)
}

// Read takes a Fragment, or the plain form that anybody can write: "source=…&flags=…&jdk=8".
func Read(fragment string) (link Link, err error) {
	if len(fragment) > 3*MaxBytes { // more than escaping can account for
		return Link{}, ErrTooLarge
	}
	fields, err := url.ParseQuery(strings.ReplaceAll(fragment, ";", "%3B"))
	switch {
	case err == nil && fields.Has("share"):
		link, err = unpack(fields.Get("share"))
	case err != nil || !fields.Has("source"):
		err = ErrDamaged
	case len(fields.Get("source"))+len(fields.Get("flags")) > MaxBytes:
		err = ErrTooLarge
	default:
		jdk, _ := strconv.Atoi(cmp.Or(fields.Get("jdk"), strconv.Itoa(player.DefaultJDK)))
		link = Of(player.Program{Source: fields.Get("source"), Flags: fields.Get("flags"), JDK: jdk,
			Compare: fields.Has("beside"), Beside: fields.Get("beside")})
	}
	if err == nil && !slices.Contains(player.JDKs, link.JDK) {
		err = ErrJDK
	}
	return link, err
}

func unpack(value string) (link Link, err error) {
	head, body, _ := strings.Cut(value, ".")
	if version, _ := strconv.Atoi(head); version > format {
		return Link{}, ErrNewer
	} else if version < 1 {
		return Link{}, ErrDamaged
	}
	unpacker, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	if err != nil {
		return Link{}, ErrDamaged
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, MaxBytes+1))
	if len(plain) > MaxBytes {
		return Link{}, ErrTooLarge
	}
	if err != nil || json.Unmarshal(plain, &link) != nil || len(link.Runs) == 0 || len(link.Runs) > maxRuns {
		return Link{}, ErrDamaged
	}
	return link, nil
}

// Explain tells the reader of an error from this package.
func Explain(lang text.Lang, err error) string {
	switch {
	case errors.Is(err, ErrNewer):
		return lang.Say("This link was made by a newer HeapLab. Reload the page to get the newer version, or ask whoever hosts this site to update it.",
			"此链接由更新版本的 HeapLab 生成。请刷新页面获取新版本，或请网站管理者升级。")
	case errors.Is(err, ErrTooLarge):
		return lang.Say("This link holds more than 2 MB once unpacked, which is the limit.", "此链接解压后超过了 2 MB 的上限。")
	case errors.Is(err, anchor.ErrLost):
		return lang.Say("This run has no such moment as was asked for, so it opens as near to it as it can.", "这次运行中没有指定的时刻，已打开到最接近的位置。")
	case errors.As(err, new(*act.Refusal)):
		return lang.Say("One of the link's acts cannot be made in this run. It and those after it are left out.", "链接中的某个操作无法在这次运行中执行，它和之后的操作已略过。")
	case errors.Is(err, ErrJDK):
		return lang.Say("This link asks for a JDK that HeapLab does not have. There are 7, 8 and 21.", "此链接指定的 JDK 版本不受支持。可用的版本是 7、8 和 21。")
	default:
		return lang.Say("This link is cut short or damaged. Some apps shorten long links: ask for the whole of it.",
			"此链接不完整或已损坏。有些应用会截断长链接，请索取完整的链接。")
	}
}
