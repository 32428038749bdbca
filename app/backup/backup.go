// Package backup moves a learner's answers and programs between browsers, as a file.
//
// Importing only ever adds. The whole file is checked before anything is written,
// and what the browser has already is kept, even where it cannot be read.
package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"heaplab/app/course"
	"heaplab/app/player"
	"heaplab/app/text"
)

const (
	kind   = "heaplab-progress"
	format = 1
	// MaxBytes is the size of the largest file.
	MaxBytes = 2 << 20
)

// A head is what every format of the file begins with.
type head struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

type file struct {
	head
	Lessons  map[string]json.RawMessage `json:"lessons"` // each a course.Saved, by its slug
	Programs []player.Program           `json:"programs"`
}

// Why a file cannot be imported.
var (
	ErrDamaged  = errors.New("the file is cut short, damaged or of another kind")
	ErrTooLarge = errors.New("the file is larger than 2 MB")
	ErrNewer    = errors.New("the file is from a newer HeapLab")
)

// A Tally counts the lessons and programs that were carried over, and those that were not.
type Tally struct {
	Lessons, Programs int
	Unreadable        int // in the storage
	NoRoom            int // in the file, or in the storage
}

// Export returns the file of all that can be read in a storage, and that fits.
func Export(storage player.Storage) ([]byte, Tally) {
	drafts, unreadable := player.StoredDrafts(storage)
	f, tally := file{head{kind, format}, map[string]json.RawMessage{}, []player.Program{}}, Tally{Unreadable: unreadable}
	room := MaxBytes - len(encode(f))
	fits := func(entry any) bool {
		size := len(encode(entry))
		if size > room {
			tally.NoRoom++
			return false
		}
		room -= size
		return true
	}
	for _, slug := range course.Stored(storage) {
		if saved, err := course.Load(storage, slug); err != nil {
			tally.Unreadable++
		} else if fits([]any{slug, saved}) {
			f.Lessons[slug] = encode(saved)
		}
	}
	for _, draft := range drafts {
		if strings.TrimSpace(draft.Source) != "" && fits(draft.Program) {
			f.Programs = append(f.Programs, draft.Program)
		}
	}
	tally.Lessons, tally.Programs = len(f.Lessons), len(f.Programs)
	return encode(f), tally
}

// encode takes plain data, on which it cannot fail. Its line end pays for the comma that follows an entry.
func encode(value any) []byte {
	encoded, _ := json.Marshal(value)
	return append(encoded, '\n')
}

// Import adds a file's contents to a storage. New programs are numbered from serial.
func Import(storage player.Storage, data []byte, serial int64) (tally Tally, err error) {
	lessons, programs, err := decode(data)
	if err != nil {
		return Tally{}, err
	}
	count := func(carried *int, err error) {
		switch {
		case err == nil:
			*carried++
		case course.IsUnreadable(err):
			tally.Unreadable++
		default:
			tally.NoRoom++
		}
	}
	for _, slug := range slices.Sorted(maps.Keys(lessons)) {
		count(&tally.Lessons, course.Merge(storage, slug, lessons[slug]))
	}
	drafts, _ := player.StoredDrafts(storage)
	known := map[player.Program]bool{}
	for _, draft := range drafts {
		known[draft.Program] = true
	}
	for i, program := range programs {
		if !known[program] {
			count(&tally.Programs, player.AddDraft(storage, serial+int64(i), program))
		}
		known[program] = true
	}
	return tally, nil
}

// maxEntries is far more than anybody has, and keeps an import quick.
const maxEntries = 1000

func decode(data []byte) (map[string]course.Saved, []player.Program, error) {
	if len(data) > MaxBytes {
		return nil, nil, ErrTooLarge
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var f file
	if json.Unmarshal(data, &f.head) != nil || f.Kind != kind || f.Format < 1 {
		return nil, nil, ErrDamaged
	} else if f.Format > format {
		return nil, nil, ErrNewer
	}
	if json.Unmarshal(data, &f) != nil || slices.ContainsFunc(f.Programs, func(p player.Program) bool { return !slices.Contains(player.JDKs, p.JDK) }) {
		return nil, nil, ErrDamaged
	} else if len(f.Lessons)+len(f.Programs) > maxEntries {
		return nil, nil, ErrTooLarge
	}
	lessons := map[string]course.Saved{}
	for _, slug := range slices.Sorted(maps.Keys(f.Lessons)) {
		var err error
		if lessons[slug], err = course.Decode(f.Lessons[slug]); errors.Is(err, course.ErrNewer) {
			return nil, nil, ErrNewer
		} else if err != nil {
			return nil, nil, ErrDamaged
		}
	}
	return lessons, f.Programs, nil
}

// Explain tells the learner of an error from Import.
func Explain(lang text.Lang, err error) string {
	cause := lang.Say("This file is cut short or damaged, or is not a HeapLab progress file.", "此文件不完整、已损坏，或者不是 HeapLab 的进度文件。")
	if errors.Is(err, ErrNewer) {
		cause = lang.Say("This file was made by a newer HeapLab. Reload the page to get the newer version.", "此文件由更新版本的 HeapLab 生成。请刷新页面获取新版本。")
	} else if errors.Is(err, ErrTooLarge) {
		cause = lang.Say("This file is past the limit of 2 MB or 1,000 entries.", "此文件超过了 2 MB 或 1000 个条目的上限。")
	}
	return cause + lang.Say(" Nothing has been changed.", "现有内容没有任何改动。")
}

// Exported tells the learner what is in their file.
func (t Tally) Exported(lang text.Lang) string {
	return t.tell(lang, lang.Say("Exported. Lessons: {1}. Programs: {2}.", "已导出{1}节课的进度和{2}个程序。", t.Lessons, t.Programs),
		lang.Say(" Left out, to keep the file within 2 MB: {1}.", "为使文件不超过 2 MB，略去了{1}项。", t.NoRoom))
}

// Imported tells the learner what has been added.
func (t Tally) Imported(lang text.Lang) string {
	return t.tell(lang, lang.Say("Merged with what was here. Lessons: {1}. New programs: {2}.", "已与现有内容合并：{1}节课的进度，{2}个新程序。", t.Lessons, t.Programs),
		lang.Say(" Not stored, because this browser's storage is full or denied: {1}. Keep the file.", "浏览器的存储空间已满或被禁用，有{1}项未能保存。请保留此文件。", t.NoRoom))
}

func (t Tally) tell(lang text.Lang, words, noRoom string) string {
	if t.NoRoom > 0 {
		words += noRoom
	}
	if t.Unreadable > 0 {
		words += lang.Say(" Skipped and untouched, because what this browser holds of them is damaged or from a newer HeapLab: {1}.",
			"浏览器中有{1}项已损坏或来自更新版本的 HeapLab，已跳过并原样保留。", t.Unreadable)
	}
	return words
}
