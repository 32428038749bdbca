package ui

import (
	"heaplab/app/course"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// answer changes the open attempt.
func (l *lessonPage) answer(change func(*course.Attempt)) {
	l.lacking = ""
	change(l.course.Attempt())
	l.showAnswer()
}

// showAnswer carries the attempt over to what go-app does not render: the picture and the number.
func (l *lessonPage) showAnswer() {
	a := l.course.Attempt()
	asking := a != nil && a.Trial == nil && a.Open()
	l.picked, l.onPick, l.hideGarbage, l.mayAct = nil, nil, asking && l.course.Step().Veiled, l.course.MayAct()
	l.browser.ask(asking)
	l.mayRetune = l.course.MayRetune()
	switch l.pickedRegions, l.onPickRegion = nil, nil; {
	case a == nil:
	case a.Budgeting():
		l.pickedRegions, l.onPickRegion = a.PickedRegions(), l.pickRegion
	case a.Kind == lesson.Number:
		l.afterRender(func() { setValue(numberID, a.Typed()) })
	case a.Picking():
		l.picked, l.hideGarbage = a.Picked(), true
		l.onPick = func(object event.ID) {
			l.answer(func(a *course.Attempt) {
				if !a.Pick(object) {
					l.lacking = l.Say("The question is not about that object.", "这个对象不在本题的范围内。")
				}
			})
		}
	}
}

func (l *lessonPage) pickRegion(number int) {
	l.answer(func(a *course.Attempt) {
		if !a.PickRegion(number) {
			l.lacking = l.Say("Only the old regions in the list are candidates.", "只有列表里的老年代 Region 才是候选。")
		}
	})
}

func (l *lessonPage) submit() {
	a := l.course.Attempt()
	opened := l.course.View()
	if l.lacking = a.Lacking(); !a.Submit() {
		l.showFeedback()
		return
	}
	if l.course.View() != opened {
		l.feature(l.course.View())
	}
	l.showAnswer()
	if l.revealing = l.predicts(); l.revealing {
		l.demonstrate()
	} else {
		l.showFeedback()
	}
}

// retry clears the answer, and takes the focus back to where one is given.
func (l *lessonPage) retry() {
	l.course.Attempt().Retry()
	l.openStep()
	l.afterRender(func() {
		focus(numberID)
		focus(optionID(0))
	})
}

func (l *lessonPage) showFeedback() { l.afterRender(scrollToFeedback) }

// scrollToFeedback also shows as much as fits of what there is to try afterwards.
func scrollToFeedback() { scrollTo(invitationID, feedbackID) }

// revealFeedback scrolls to the verdict only where the text scrolls by itself, and the picture stays in view.
// Elsewhere the focus has gone to the picture, and is handed to the button that leads back.
func (l *lessonPage) revealFeedback() {
	l.afterRender(func() {
		if document().Get("activeElement").Get("id").String() == watchID {
			focus(toFeedbackID)
		}
		if reading, _ := element(readingID); reading.Get("scrollHeight").Int() > reading.Get("clientHeight").Int() {
			scrollToFeedback()
		}
	})
}

// waiting reports whether the marks are held back while the run shows the answer.
func (l *lessonPage) waiting() bool { return l.revealing && l.Playing() }
