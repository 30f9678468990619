package bot

import (
	"crypto/rand"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"clubfuel/nutrition"
	"clubfuel/sessions"
)

const referenceLength = 6

// A refusal is an error written for the member. Any other error is logged, and
// the member gets an apology with a reference.
type refusal struct {
	title, text string
	buttons     []button
}

func refuse(title, text string) *refusal { return &refusal{title: title, text: text} }

// Error leaves out the text, which may quote a diary.
func (e *refusal) Error() string { return e.title }

func (e *refusal) reply() *reply {
	answer := newReply(e.title, e.text)
	answer.colour = warningColour
	answer.addButtons(e.buttons...)
	return answer
}

func busy() *refusal {
	return refuse("I'm busy just now", "Nothing was saved. Please try again in a moment.")
}

func (r *request) explain(err error) *reply {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.reply()
	}
	if errors.Is(err, sessions.ErrRepeated) {
		return newReply("Already done", "That reached me twice and counts once. `/log` shows your day.")
	}
	if errors.Is(err, sessions.ErrDayFull) {
		return refuse("That day is full", fmt.Sprintf(
			"A day holds up to %d items, so nothing was added. You can remove some in `/log`.", nutrition.MaxItemsPerDay)).reply()
	}

	reference := rand.Text()[:referenceLength]
	r.log.Error("cannot answer an interaction", "reference", reference, "route", r.address, "error", err)
	outcome := "nothing was saved. Please try again in a moment"
	if r.saved {
		outcome = "I can't show the result, but your change was saved"
	}
	return refuse("Sorry, something went wrong", fmt.Sprintf(
		"The fault is mine: %s. If it keeps happening, give whoever runs the bot the reference `%s`.", outcome, reference)).reply()
}

// recoverInto turns a panic into an error. Only the runtime's own messages are
// kept, since any other might quote a diary.
func recoverInto(err *error) {
	switch cause := recover().(type) {
	case nil:
	case runtime.Error:
		*err = fmt.Errorf("panic: %w\n%s", cause, debug.Stack())
	default:
		*err = fmt.Errorf("panic with a %T\n%s", cause, debug.Stack())
	}
}
