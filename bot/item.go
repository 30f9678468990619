package bot

import (
	"github.com/bwmarrin/discordgo"

	"clubfuel/sessions"
)

func itemMenu(entries []sessions.Entry) menu {
	items := menu{prompt: "Edit or remove an item", id: "item"}
	for _, e := range entries {
		items.choices = append(items.choices, choice{label: itemName(e.Item), value: idText(e.ID), detail: energyOf(e.Facts)})
	}
	return items
}

func (r *request) entry(id sessions.ID) (sessions.Entry, error) {
	entry, found, err := r.session.Entry(id)
	if err == nil && !found {
		err = refuse("That item is already gone", "It is no longer in your diary, so nothing was changed.")
	}
	return entry, err
}

func showItem(r *request) (*reply, error) {
	e, err := r.entry(r.args.id(pickArg))
	if err != nil {
		return nil, err
	}
	answer := newReply(r.logTitle(e.Date), describe(e.Item), "Fat / protein / carbs: "+gramsField(e.Facts)+" g").replacing()
	if e.Source != "" {
		answer.addText("Source: " + inline(e.Source, maxNameShown))
	}
	item := args{"item": idText(e.ID)}
	back := showLogButton(e.Date)
	back.label = "Back"
	answer.addButtons(
		button{label: "Edit", id: link("editForm", item), style: discordgo.PrimaryButton},
		button{label: "Remove", id: link("remove", item), style: discordgo.DangerButton},
		back,
	)
	answer.addButtons(saveItemButton(e.ID))
	return answer, nil
}

func removeItem(r *request) (*reply, error) {
	e, err := r.entry(r.args.id("item"))
	if err != nil {
		return nil, err
	}
	change := r.session.Begin(sessions.KindRemove, e.Date)
	change.Remove(e)
	return r.commitAndShow(change, e.Date, newReply("Removed from "+dayPhrase(e.Date, r.today), describe(e.Item)).replacing())
}
