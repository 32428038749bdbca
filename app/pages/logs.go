package pages

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"heaplab/app/glossary"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/app/ui"
)

//go:embed logfields samples
var logFiles embed.FS

const loggedInFull = " -XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintTenuringDistribution"

// samples are the programs whose logs the page offers. It runs them when they are chosen.
var samples = []struct {
	id, class, english, chinese, flags string
	jdk                                int
}{
	{"cms", "Orders", "CMS in a rush (JDK 8)", "高峰期的 CMS（JDK 8）",
		"-XX:+UseConcMarkSweepGC -Xms20m -Xmx20m -Xmn8m -XX:CMSWaitDuration=50 -XX:CMSInitiatingOccupancyFraction=80 -XX:+UseCMSInitiatingOccupancyOnly" + loggedInFull, 8},
	{"leak", "Visits", "A slow leak under Serial (JDK 21)", "Serial 下的缓慢泄漏（JDK 21）", "-XX:+UseSerialGC -Xms28m -Xmx28m -Xlog:gc*,gc+age=trace", 21},
	{"parallel", "Orders", "Parallel with room to spare (JDK 8)", "内存充裕的 Parallel（JDK 8）", "-XX:+UseParallelGC -Xms96m -Xmx96m -Xmn64m -XX:SurvivorRatio=3" + loggedInFull, 8},
}

func (e *edition) addLogs(lessons []ui.LessonLink) error {
	entries, err := logFields(e.Lang)
	if err != nil {
		return err
	}
	data := ui.LogsData{Glossary: entries, Lessons: map[string]string{}}
	for _, lesson := range lessons {
		data.Lessons[lesson.Slug] = lesson.Title
	}
	for _, sample := range samples {
		source, err := logFiles.ReadFile("samples/" + sample.class + ".java")
		if err != nil {
			return err
		}
		data.Samples = append(data.Samples, player.Entry{
			ID: sample.id, Title: e.Say(sample.english, sample.chinese), Program: player.Program{Source: string(source), Flags: sample.flags, JDK: sample.jdk},
		})
	}
	return e.add(ui.Logs, ui.LogsPath, e.Say("Read a GC log", "解读 GC 日志"),
		e.Say("Paste or drop a real GC log: charts, findings, and every field explained. It stays in your browser.",
			"粘贴或拖入真实的 GC 日志：图表、诊断，以及每个字段的解释。日志不会离开你的浏览器。"), data)
}

// logFields returns the glossary of GC logs in one language.
func logFields(lang text.Lang) (entries []glossary.Entry, err error) {
	files, err := fs.Glob(logFiles, "logfields/*.txt")
	for _, file := range files {
		content, err := logFiles.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for paragraph := range strings.SplitSeq(strings.ReplaceAll(string(content), "\r", ""), "\n\n") {
			lines := slices.DeleteFunc(strings.Split(paragraph, "\n"), func(line string) bool { return line == "" || strings.HasPrefix(line, "# ") })
			if len(lines) == 3 {
				entries = append(entries, glossary.Entry{Pattern: lines[0], Meaning: lang.Say(lines[1], lines[2])})
			} else if len(lines) > 0 {
				return nil, fmt.Errorf("%s: the entry %q is not three lines", file, lines[0])
			}
		}
	}
	return entries, err
}
