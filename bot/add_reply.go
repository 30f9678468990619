package bot

import (
	"fmt"
	"slices"
	"strings"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/bot/internal/when"
	"clubfuel/nutrition"
	"clubfuel/sessions"
)

const maxOrigin = 100

func addedTitle(r *request, day nutrition.Date) string {
	return "Added to " + when.Phrase(day, r.today)
}

// addedLine gives a food's amount and calories on a line that fits a phone. Its
// protein, its weight, where its figures come from and the table's description
// of it follow on another.
func addedLine(item nutrition.Item, description string) string {
	var details []string
	if item.Protein.Known {
		details = append(details, item.Protein.Amount.Grams()+" g protein")
	}
	line := view.Item(item)
	if item.Source != "" {
		line = fmt.Sprintf("%s, %s: %s Cal", reply.Bold(item.Name), reply.Inline(view.Portion(item.Portion), reply.MaxName), item.Calories.Calories())
		if item.Portion.Grams > 0 && item.Portion.Unit != view.GramUnit {
			details = append(details, item.Portion.Grams.Grams()+" g")
		}
		origin := item.Source
		if description != "" {
			origin += ": " + description
		}
		details = append(details, reply.Inline(origin, maxOrigin))
	}
	if len(details) == 0 {
		return line
	}
	return line + "\n*" + strings.Join(details, " · ") + "*"
}

// addedButtons takes the entries that the change has in the diary.
func addedButtons(r *request, change sessions.ID, day nutrition.Date, entries []sessions.Entry) []reply.Button {
	edit := link("editMenu", args{"change": idText(change)})
	if len(entries) == 1 {
		edit = link("editForm", args{"item": idText(entries[0].ID)})
	}
	return []reply.Button{
		undoButton(r, change),
		{Label: "Again", ID: link("again", args{"change": idText(change)})},
		addItemButton(r, day),
		{Label: "Edit", ID: edit},
	}
}

// chooseItemToEdit offers a line's items, each of which opens its form.
func chooseItemToEdit(r *request, a args) (*reply.Reply, error) {
	line, err := r.session.Line(a.id("change"))
	if err != nil {
		return nil, err
	}
	entries, err := currentEntries(r, line)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, reply.Refuse("Nothing to edit", "Those items are no longer in your diary.")
	}
	menu := itemMenu(entries)
	menu.Prompt, menu.ID = "Edit an item", "editForm"
	answer := reply.New("Which item?", "Pick one to change its amount, figures, name or day.")
	answer.AddMenu(menu)
	return answer, nil
}

// currentEntries returns those of a line's items that are still in the diary.
func currentEntries(r *request, line []sessions.Entry) ([]sessions.Entry, error) {
	var entries []sessions.Entry
	for _, logged := range line {
		e, found, err := currentEntry(r, logged.Date, logged.ID)
		if err != nil {
			return nil, err
		}
		if found {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// currentEntry looks first on the day that an item was logged to, which is
// usually in memory.
func currentEntry(r *request, day nutrition.Date, id sessions.ID) (sessions.Entry, bool, error) {
	entries, err := r.session.Entries(day)
	if err != nil {
		return sessions.Entry{}, false, err
	}
	if i := slices.IndexFunc(entries, func(e sessions.Entry) bool { return e.ID == id }); i >= 0 {
		return entries[i], true, nil
	}
	return r.session.Entry(id)
}
