package bot

import (
	"errors"
	"maps"

	"github.com/bwmarrin/discordgo"
)

// refillArg names a draft that holds the arguments which a custom ID could not.
const refillArg = "refill"

// offerRetry gives a refusal a Try again button, which takes the named
// arguments back to a form.
func (r *request) offerRetry(err error, form string, names ...string) error {
	refused, ok := errors.AsType[*refusal](err)
	if ok {
		id := r.refillLink(form, r.args.only(names...))
		refused.buttons = []button{{label: "Try again", id: id, style: discordgo.PrimaryButton}}
	}
	return err
}

func (r *request) refillLink(form string, typed args) string {
	if id := link(form, typed); width(id) <= maxCustomID {
		return id
	}
	if r.session != nil {
		draft, note := r.session.NewDraftID(), r.session.Note()
		if note.KeepDraft(draft, typed); note.Commit() == nil {
			return link(form, args{refillArg: idText(draft)})
		}
	}
	// With nowhere to keep it, the longest text gives way.
	for limit := maxCustomID; width(link(form, typed)) > maxCustomID; limit-- {
		for name, value := range typed {
			typed[name] = clip(value, limit)
		}
	}
	return link(form, typed)
}

// refill brings back the arguments that offerRetry kept in a draft.
func (r *request) refill() error {
	if !r.args.has(refillArg) {
		return nil
	}
	var typed args
	found, err := r.session.Draft(r.args.id(refillArg), &typed)
	if err == nil && !found {
		return expired()
	}
	maps.Copy(r.args, typed)
	return err
}

func expired() *refusal {
	return refuse("That has expired", "I keep unfinished things for a day. Nothing was changed; please run the command again.")
}
