package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

// safepoints says how a pause came by each of the program's threads, if there are several.
func (n narrator) safepoints() text.Rich {
	var stopped, safe []text.Rich
	for _, thread := range n.Frame.Threads {
		switch {
		case len(thread.Stack) == 0: // one of the JVM's own
		case thread.State == event.Runnable:
			stopped = append(stopped, text.Code(thread.Name))
		default:
			safe = append(safe, text.Code(thread.Name))
		}
	}
	if len(stopped)+len(safe) < 2 {
		return nil
	}
	var sentences []text.Rich
	if len(stopped) > 0 {
		sentences = append(sentences, n.Rich("It had to wait for {1} to reach a safepoint.", "要等{1}到达安全点才能暂停。", n.few(stopped)))
	}
	if len(safe) > 0 {
		sentences = append(sentences, n.Rich("Already in a safe region, and not waited for: {1}.", "{1}已在安全区域中，无需等待。", n.few(safe)))
	}
	return n.Sentences(sentences...)
}

func (n narrator) few(threads []text.Rich) text.Rich {
	const named = 3
	if len(threads) > named {
		threads = append(threads[:named-1], n.Rich("other threads", "其他线程"))
	}
	return n.List(threads...)
}
