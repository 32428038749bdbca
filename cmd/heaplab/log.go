package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"heaplab/app/findings"
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/gclog/reader"
)

const logHelp = `Usage: heaplab log [--json] FILE

Sums up a real GC log, and says what it shows. FILE may be - for standard input.
It reads Serial, Parallel, CMS, G1, ZGC and Shenandoah, from JDK 6 to 25, up to 200 MB.

A pause is one stop of the program for the collector. Concurrent phases and other
safepoints are not pauses, and a collection logged inside another is counted once.

  --json    print the figures as JSON: pauses, total_pause_seconds and more

To get a log:
  java -Xlog:gc*:file=gc.log ...                                          JDK 9 and later
  java -Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintTenuringDistribution  up to JDK 8
`

// logCommand runs "heaplab log" and returns its exit status.
func logCommand(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if asksForHelp(args) {
		fmt.Fprint(stdout, logHelp)
		return 0
	}
	files := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "--json" })
	if i := slices.IndexFunc(files, func(arg string) bool { return arg != "-" && strings.HasPrefix(arg, "-") }); i >= 0 {
		fmt.Fprintf(stderr, "heaplab log: there is no option %s\n\n%s", files[i], logHelp)
		return usageStatus
	} else if len(files) != 1 {
		fmt.Fprintf(stderr, "heaplab log: name one file\n\n%s", logHelp)
		return usageStatus
	}
	report, err := readLog(files[0], stdin)
	if err == nil && len(args) > 1 {
		err = report.writeJSON(stdout)
	} else if err == nil {
		err = report.write(stdout)
	}
	if err != nil {
		fmt.Fprintln(stderr, "heaplab log:", err)
		return 1
	}
	return 0
}

type logReport struct {
	*reader.Log
	totals journal.Totals
	unread []unreadLine // the first few
}

type unreadLine struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

func readLog(name string, from io.Reader) (*logReport, error) {
	const shown, width = 10, 160
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > reader.MaxBytes {
			return nil, fmt.Errorf("%s: %w", name, reader.ErrTooLarge)
		}
		from = file
	}
	report, r := &logReport{unread: []unreadLine{}}, reader.New()
	r.NotUnderstood = func(line int, text string) {
		if len(report.unread) < shown {
			report.unread = append(report.unread, unreadLine{line + 1, fmt.Sprintf("%.*s", width, text)})
		}
	}
	log, err := r.ReadAll(from)
	if errors.Is(err, reader.ErrNotALog) || errors.Is(err, reader.ErrTooLarge) {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if err != nil {
		return nil, err
	}
	slices.SortFunc(report.unread, func(a, b unreadLine) int { return a.Line - b.Line })
	report.Log, report.totals = log, log.Totals()
	return report, nil
}

func (r *logReport) write(out io.Writer) error {
	const lang = text.English
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, figure := range findings.Summary(lang, r.Log, r.totals) {
		fmt.Fprintf(table, "%s\t%s\n", figure.Name, figure.Value)
	}
	if r.totals.Count > 0 {
		fmt.Fprint(table, "\nKind\tPauses\tTotal\tLongest\n")
	}
	for kind, t := range r.totals.ByKind {
		if t.Count > 0 {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", findings.KindName(lang, journal.Kind(kind)), text.Number(t.Count), text.Duration(t.Total), text.Duration(t.Maximum))
		}
	}
	for _, caveat := range findings.Caveats(lang, r.Log) {
		fmt.Fprintf(table, "\nNote: %s\n", caveat)
	}
	for _, f := range findings.Of(lang, &r.Journal, r.totals) {
		fmt.Fprintf(table, "\n%s (line %d)\n  %s\n  %s\n  Lesson: %s\n", f.Title, f.Example.First+1, f.Evidence, f.Advice, f.Lesson)
	}
	fmt.Fprintf(table, "\nLines not understood: %s of %s\n", text.Number(r.Unread.Len()), text.Number(r.Lines))
	for _, line := range r.unread {
		fmt.Fprintf(table, "  line %d: %q\n", line.Line, line.Text)
	}
	if more := r.Unread.Len() - len(r.unread); more > 0 {
		fmt.Fprintf(table, "  and %s more\n", text.Number(more))
	}
	return table.Flush()
}

func (r *logReport) writeJSON(out io.Writer) error {
	type object = map[string]any
	kinds := object{}
	for kind, t := range r.totals.ByKind {
		kinds[[...]string{"young", "mixed", "full", "cycle"}[kind]] = object{"pauses": t.Count, "total_pause_seconds": t.Total.Seconds()}
	}
	all := object{
		"collector": r.Collector, "jdk": r.Release, "pauses": r.totals.Count, "total_pause_seconds": r.totals.Total.Seconds(),
		"longest_pause_seconds": r.totals.Maximum.Seconds(), "by_kind": kinds, "span_seconds": nil, "throughput": nil,
		"peak_bytes": r.totals.Peak, "allocated_bytes": r.totals.Allocated, "promoted_bytes": r.totals.Promoted,
		"findings": findings.Of(text.English, &r.Journal, r.totals), "notes": append([]string{}, findings.Caveats(text.English, r.Log)...),
		"lines": r.Lines, "lines_not_understood": r.Unread.Len(), "first_not_understood": r.unread,
	}
	if throughput, known := r.totals.Throughput(); known {
		all["span_seconds"], all["throughput"] = r.totals.Span.Seconds(), throughput
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(all)
}
