package bot

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/bot/internal/when"
	"clubfuel/nutrition"
	"clubfuel/sessions"
)

// undoButton names its change, so that a second or a late press can undo no other.
func undoButton(r *request, change sessions.ID) reply.Button {
	return reply.Button{Label: "Undo", ID: link("undo", r.sessionArgs().with("change", idText(change)))}
}

// lastChangeName also names the food of an addition that does not end the day's list. An answer to an
// earlier question may have come since, and counts with its own line.
func lastChangeName(r *request, last sessions.Record, shown nutrition.Date) (string, error) {
	entries, err := r.session.Entries(shown)
	at := slices.IndexFunc(entries, func(e sessions.Entry) bool { return e.Origin == last.ID })
	if last.Kind != sessions.KindAdd || at < 0 || entries[len(entries)-1].Origin == last.ID {
		return changeName(r, last), err
	}
	return "added " + reply.Bold(entries[at].Name) + " to " + when.Phrase(last.Day, r.today), nil
}

// changeName tells a member what Undo last change would reverse.
func changeName(r *request, change sessions.Record) string {
	switch day := when.Phrase(change.Day, r.today); change.Kind {
	case sessions.KindAdd:
		return "added to " + day
	case sessions.KindEdit:
		return "edited an item of " + day
	case sessions.KindRemove:
		return "removed an item from " + day
	case sessions.KindReset:
		return "cleared " + day
	case sessions.KindImport:
		return "imported a file"
	case sessions.KindFood:
		return "changed your saved foods"
	default:
		return "changed your limits"
	}
}

func undo(r *request, a args) (*reply.Reply, error) {
	undone, err := undoChange(r, a)
	if err != nil {
		return nil, err
	}
	answer := reply.New("Undone").Replacing()
	switch undone.Kind {
	case sessions.KindFood:
		describeFoodReversal(answer, undone)
		return answer, nil
	case sessions.KindImport:
		answer.AddText("Took the import's " + reply.Count(undone.RemovedCount, "item") + " out of your diary.")
		return answer, nil
	case sessions.KindSex, sessions.KindGoal:
		answer.AddText("Your limits are back to what they were.")
		undone.Day = r.today
	case sessions.KindReset:
		answer.Title = "Restored"
		answer.AddText("Brought back " + reply.Count(len(undone.Restored), "item") + " and your limits, and kept whatever you added since.")
	default:
		describeItemReversal(answer, &undone)
	}
	if undone.Day != r.today {
		answer.Title += ": " + when.Phrase(undone.Day, r.today)
	}
	// No further Undo here: a double tap would land on it.
	answer.AddButtons(showLogButton(undone.Day), addItemButton(r, undone.Day))
	return answer, showDay(r, answer, undone.Day)
}

func undoChange(r *request, a args) (sessions.Reversal, error) {
	undone, err := r.session.UndoBriefly(a.id("change"))
	switch {
	case errors.Is(err, sessions.ErrAlreadyUndone):
		err = reply.Refuse("Already undone", "That was undone before, so nothing was changed.")
	case errors.Is(err, sessions.ErrGone):
		err = reply.Refuse("Already gone", "What that added is no longer in your diary, so nothing was changed.")
	case errors.Is(err, sessions.ErrSuperseded):
		err = reply.Refuse("That has changed since", "It was changed again or removed later, so nothing was changed now. Undo the later change first.")
	case errors.Is(err, sessions.ErrNoSuchChange):
		err = reply.Refuse("Nothing to undo", fmt.Sprintf(
			"I have no such change of yours; I keep them for %d days. Nothing was changed.", sessions.UndoLife/(24*time.Hour)))
	case err == nil:
		r.markSaved()
	}
	return undone, err
}

// describeItemReversal also moves the day to show to where the items are.
func describeItemReversal(answer *reply.Reply, undone *sessions.Reversal) {
	verb, entries := "Put back:", undone.Restored
	if len(entries) == 0 {
		verb, entries = "Removed:", undone.Removed
	}
	if len(entries) > 0 {
		undone.Day = entries[0].Date
	}
	answer.AddText(append([]string{verb}, view.Items(entries)...)...)
}

func describeFoodReversal(answer *reply.Reply, undone sessions.Reversal) {
	if len(undone.RestoredFoods) > 0 {
		answer.AddText("Put back " + view.Food(undone.RestoredFoods[0]))
	} else if len(undone.RemovedFoods) > 0 {
		answer.AddText(reply.Bold(undone.RemovedFoods[0].Name) + " is no longer saved.")
	}
}
