package narrate

import (
	"strings"

	"heaplab/app/text"
	"heaplab/sim/act"
	"heaplab/sim/event"
)

func (n narrator) acted(e event.Acted) Narration {
	if typed, isInput := act.Typed(e.Statement); isInput {
		return n.typed(typed)
	}
	statement := text.Code(excerpt(e.Statement, 80))
	if e.Threw != nil {
		return trouble(n.Rich("Your statement threw {1}{2}.", "你的语句抛出了{1}{2}。", exception(*e.Threw), n.detail(*e.Threw)),
			n.Rich("{1} did not complete; the program itself goes on.", "{1}没有执行完，程序本身不受影响。", statement))
	}
	return Narration{n.Rich("You ran {1}", "你执行了{1} ", statement), n.consequences(), Running}
}

func (n narrator) typed(input string) Narration {
	headline := n.Rich("You typed {1}", "你输入了{1} ", text.Code(excerpt(strings.TrimSuffix(input, "\n"), 80)))
	switch input {
	case "":
		headline = n.Rich("You ended the input.", "你结束了输入。")
	case "\n":
		headline = n.Rich("You pressed Enter.", "你按下了回车。")
	}
	return Narration{headline, n.Rich("That is part of the run now, so going back and forward replays it.",
		"它已成为这次运行的一部分，后退再前进时会原样重放。"), Running}
}

// consequences is the most telling thing that an act has done.
func (n narrator) consequences() text.Rich {
	if healed, ok := lastOf[event.Healed](n.Events); ok {
		return n.healed(healed).Why
	}
	var card text.Rich
	if dirtied, ok := lastOf[event.CardDirtied](n.Events); ok {
		card = n.cardDirtied(dirtied).Why
	}
	made, count := n.largestAllocation()
	switch logged, saved := lastOf[event.Logged](n.Events); {
	case saved:
		return n.logged(logged).Why
	case len(n.Dropped) > 0:
		return n.Sentences(n.Rich("That left {1} unreachable.", "这让{1}成了垃圾。", n.dropped()), n.outlook())
	case len(n.Weakened) > 0:
		return n.Sentences(n.weakened().Headline, n.weakened().Why)
	case card != nil:
		return card
	case count > 0:
		return n.Rich("That allocated {1} in {2}.", "这在{2}分配了{1}。", text.Size(made.Size), n.Space(made.Space))
	}
	return n.Rich("It counts just as if the program had run it.", "效果和程序自己执行这条语句一样。")
}

// Refusal says why a statement of the learner's was not run.
func Refusal(lang text.Lang, refusal *act.Refusal) text.Rich {
	name := text.Code(refusal.Name)
	switch refusal.Reason {
	case act.UnknownName:
		return lang.Rich("There is no {1} at this point of the run.", "运行到这里时还找不到{1}。", name)
	case act.CompiledAway:
		return lang.Rich("Compiled code has done away with {1} here. With {2} it stays.", "编译后的代码在这里已经把{1}优化掉了。加上{2}，它就还在。", name, text.Code("-Xint"))
	case act.NameTaken:
		return lang.Rich("There is a variable called {1} already.", "已经有名为{1}的变量了。", name)
	case act.NullOnTheWay:
		return lang.Rich("{1} is null, so it has no fields or elements.", "{1}是 null，没有字段或元素可用。", name)
	case act.WrongType:
		return lang.Rich("{1} cannot hold a value of that type.", "{1}不能存放这种类型的值。", name)
	case act.IsFinal:
		return lang.Rich("{1} is final, and cannot be assigned.", "{1}是 final 的，不能赋值。", name)
	case act.NoSuchCall:
		return lang.Rich("There is no {1} that takes these arguments.", "没有能接受这些实参的{1}。", name)
	case act.RunIsOver:
		return lang.Rich("The program has ended. Step back to act on it.", "程序已经结束。先后退一步，再动手。")
	}
	return lang.Rich("Only one assignment, declaration or call can be run here, such as {1}",
		"这里只能执行一条赋值、声明或调用语句，例如{1}", text.Code("a.next = null;"))
}
