package practice

import (
	"cmp"
	"fmt"
	"slices"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// heap returns a collector's flags for a young generation of a fresh size, and about how many KB Eden and a survivor space then have.
func (s setter) heap(collector string) (flags string, eden, survivor int) {
	young, ratio := s.between(8, 16), s.between(3, 8)
	survivor = young * 1024 / (ratio + 2)
	return fmt.Sprintf("-XX:+Use%sGC -Xms40m -Xmx40m -Xmn%dm -XX:SurvivorRatio=%d", collector, young, ratio), survivor * ratio, survivor
}

// array declares one of about some percent of a size, in round figures.
func array(name string, kilobytes, percent int) string {
	return fmt.Sprintf("byte[] %s = new byte[%d * KB];", name, max(1, kilobytes*percent/5000)*50)
}

func (s setter) objectSize() (lesson.Step, error) {
	members := []string{"    static class Record {"}
	for _, name := range []string{"a", "b", "c", "d", "e"}[:s.between(3, 5)] {
		members = append(members, fmt.Sprintf("        %s %s;", s.oneOf("boolean", "byte", "char", "int", "long", "double", "Object", "String"), name))
	}
	r, err := play("-XX:+UseSerialGC -Xmx16m"+s.oneOf("", "", " -XX:-UseCompressedOops"), append(members, "    }", ""), "Record record = new Record();", "return;")
	made := all[event.Allocated](r)
	if err != nil || len(made) == 0 {
		return lesson.Step{}, cmp.Or(err, errPointless)
	}
	rule := s.Rich("The header takes 12 bytes and a reference 4, or 16 and 8 without compressed references. The total is rounded up to a multiple of 8.",
		"对象头占 12 字节、引用占 4 字节；关闭压缩指针时分别是 16 和 8。总大小向上取整到 8 的倍数。")
	return s.ask("size", s.Say("How large is it?", "对象有多大？"), r, r.stops[0].Moment, lesson.Exercise{
		Kind: lesson.Number, Quantity: lesson.Quantity{Value: made[0].event.Size, Unit: "B"}, Hints: hints(rule), Explanation: paragraph(rule),
		Question: paragraph(s.Rich("How many bytes does one {1} take?", "一个{1}对象占多少字节？", text.Code("Record"))),
	}, made[0].Moment)
}

func (s setter) firstCollection() (lesson.Step, error) {
	flags, eden, _ := s.heap("Serial")
	var body []string
	for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
		body = append(body, array(name, eden, s.between(18, 42)))
	}
	r, err := play(flags, nil, body...)
	pauses := all[event.PauseBegan](r)
	if err != nil || len(pauses) == 0 {
		return lesson.Step{}, cmp.Or(err, errPointless)
	}
	exercise := lesson.Exercise{
		Kind: lesson.Choice, Question: paragraph(s.Rich("Which line sets off the first collection?", "哪一行会触发第一次 GC？")),
		Hints: hints(s.Rich("Eden is not empty at the start.", "Eden 区一开始就不是空的。")),
	}
	for line := mainLine + 1; line < mainLine+len(body); line++ {
		why := s.Say("Eden still has room for that one.", "Eden 区还放得下它。")
		if line > pauses[0].Line {
			why = s.Say("Eden runs out before that.", "在那之前 Eden 区就不够用了。")
		}
		exercise.Options = append(exercise.Options, lesson.Option{Key: fmt.Sprint(line), Text: s.Say("Line {1}", "第{1}行", line), Right: line == pauses[0].Line, Why: why})
	}
	return s.ask("first", s.Say("When is Eden full?", "Eden 区何时填满？"), r, r.stops[0].Moment, exercise, pauses[0].Moment)
}

func (s setter) overflow() (lesson.Step, error) {
	flags, eden, survivor := s.heap("Serial")
	names, percents := []string{"a", "b", "c"}, []int{s.between(8, 20), s.between(25, 40), s.between(105, 130)}
	if s.IntN(2) == 0 {
		percents[1] = s.between(102, 115)
	}
	s.Shuffle(len(percents), func(i, j int) { percents[i], percents[j] = percents[j], percents[i] })
	var body []string
	for i, name := range names {
		body = append(body, array(name, survivor+50, percents[i]))
	}
	r, err := play(flags, nil, append(body, array("big", eden, 90), "return;")...)
	promotions := all[event.Promoted](r)
	if err != nil || len(promotions) == 0 {
		return lesson.Step{}, cmp.Or(err, errPointless)
	}
	exercise := lesson.Exercise{
		Kind: lesson.Several, Question: paragraph(s.Rich("The next line sets off a young collection. Which arrays does it promote?", "下一行会触发一次 Minor GC。哪些数组会晋升？")),
		Hints: hints(s.Rich("Each object goes to the survivor space if it still fits there.", "每个对象只要还放得下，就会进入 Survivor 区。")),
	}
	var telling []event.Moment
	for i, made := range all[event.Allocated](r)[:len(names)] {
		option := lesson.Option{Key: names[i], Text: inline(text.Code(names[i])), Why: s.Say("It fits the survivor space.", "Survivor 区放得下它。")}
		if at := slices.IndexFunc(promotions, func(p occurrence[event.Promoted]) bool { return p.event.ID == made.event.ID }); at >= 0 {
			option.Right, option.Why = true, s.Say("It does not fit the survivor space.", "Survivor 区放不下它。")
			telling = append(telling, promotions[at].Moment)
		}
		exercise.Options = append(exercise.Options, option)
	}
	return s.ask("overflow", s.Say("Who overflows?", "谁会提前晋升？"), r, r.before(mainLine+len(names)), exercise, append(telling, all[event.CollectionEnded](r)[0].Moment)...)
}

func (s setter) largeArray() (lesson.Step, error) {
	flags, eden, _ := s.heap(s.oneOf("Serial", "Parallel"))
	if s.IntN(3) == 0 {
		flags += fmt.Sprintf(" -XX:PretenureSizeThreshold=%dm", s.between(2, 5))
	}
	r, err := play(flags, nil, array("kept", eden, s.between(30, 70)), array("large", eden, s.between(20, 80)), "return;")
	made := all[event.Allocated](r)
	if err != nil || len(made) < 2 {
		return lesson.Step{}, cmp.Or(err, errPointless)
	}
	telling, outcome := []event.Moment{made[1].Moment}, "eden"
	if pauses := all[event.PauseBegan](r); len(pauses) > 0 {
		telling, outcome = []event.Moment{pauses[0].Moment, made[1].Moment}, "collects"
	} else if made[1].event.Space.Kind == event.Old {
		outcome = "old"
	}
	exercise := lesson.Exercise{
		Kind: lesson.Choice, Question: paragraph(s.Rich("What happens when {1} is allocated?", "分配{1}时会发生什么？", text.Code("large"))),
		Hints: hints(s.Rich("Serial heeds {1}. Parallel ignores it, but sends to Old what does not fit and is at least half of Eden.",
			"Serial 遵守{1}；Parallel 不理会它，但会把放不下、又不小于 Eden 区一半的对象直接放进老年代。", text.Code("PretenureSizeThreshold"))),
	}
	for _, option := range [][2]string{
		{"eden", s.Say("It goes to Eden at once", "直接分配在 Eden 区")},
		{"collects", s.Say("A collection comes first", "先发生一次 GC")},
		{"old", s.Say("It goes straight to Old", "直接进入老年代")},
	} {
		exercise.Options = append(exercise.Options, lesson.Option{Key: option[0], Text: option[1], Right: option[0] == outcome, Why: exercise.Hints[0]})
	}
	return s.ask("large", s.Say("Where does it go?", "它会去哪里？"), r, r.before(mainLine+1), exercise, telling...)
}

func (s setter) tenuring() (lesson.Step, error) {
	flags, eden, survivor := s.heap("Serial")
	percent := []int{5, 8, 10, 60}[s.IntN(4)]
	r, err := play(fmt.Sprint(flags, " -XX:MaxTenuringThreshold=", s.between(2, 6)), nil,
		array("kept", survivor, percent), "for (int i = 0; i < 30; i++) {", "    "+array("page", eden, 30), "    page = null;", "}")
	promotions := all[event.Promoted](r)
	if err != nil || len(promotions) == 0 {
		return lesson.Step{}, cmp.Or(err, errPointless)
	}
	promoted, number := promotions[0], 0
	telling := []event.Moment{promoted.Moment}
	for _, chosen := range all[event.ThresholdChosen](r) {
		if chosen.Moment < promoted.Moment {
			number, telling = number+1, []event.Moment{chosen.Moment, promoted.Moment}
		}
	}
	return s.ask("tenuring", s.Say("When is it old?", "何时晋升？"), r, r.before(mainLine+1), lesson.Exercise{
		Kind: lesson.Number, Quantity: lesson.Quantity{Value: number + 1},
		Question: paragraph(s.Rich("Which young collection promotes {1}? Answer 1 for the first.", "{1}会在第几次 Minor GC 时晋升？", text.Code("kept"))),
		Hints: hints(s.Rich("It is copied until its age reaches the threshold. That drops if the survivors, the JVM's own included, fill over half a survivor space.",
			"年龄达到阈值之前它会一直被复制。如果存活对象（包括 JVM 自己的）超过 Survivor 区的一半，阈值就会降低。")),
	}, telling...)
}

func (s setter) frequency() (lesson.Step, error) {
	flags, eden, _ := s.heap("Serial")
	r, err := play(flags, nil, fmt.Sprintf("for (int i = 0; i < %d; i++) {", 10*s.between(4, 9)), "    "+array("page", eden, s.between(6, 14)), "    page = null;", "}")
	ends := all[event.CollectionEnded](r)
	if err != nil || len(ends) == 0 {
		return lesson.Step{}, cmp.Or(err, errPointless)
	}
	rule := s.Rich("Divide the number of pages by how many of them fit Eden.", "用页的总数除以 Eden 区一次能放下的页数。")
	return s.ask("frequency", s.Say("How often?", "多久一次？"), r, r.stops[0].Moment, lesson.Exercise{
		Kind: lesson.Number, Quantity: lesson.Quantity{Value: len(ends), Within: 1}, Hints: hints(rule), Explanation: paragraph(rule),
		Question: paragraph(s.Rich("How many young collections does the loop take, give or take one?", "这个循环会引发多少次 Minor GC？（允许差一次）")),
	}, ends[len(ends)-1].Moment)
}
