package bot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/bot/internal/when"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

// A longer meal shows each food's source without the table's description.
const maxDetailedParts = 6

// A loggedPart is a part whose item is still in the diary.
type loggedPart struct {
	mealPart
	index int
	entry sessions.Entry
}

// asMatched reports whether the item still has the figures that were looked up.
func (p loggedPart) asMatched() bool { return p.entry.Source == p.match().Item.Source }

func (p loggedPart) standsIn() bool { return p.match().StandsInFor != "" && p.asMatched() }

func loggedParts(r *request, m *meal) (logged []loggedPart, err error) {
	for i, p := range m.Parts {
		if p.Entry == 0 {
			continue
		}
		entry, found, err := currentEntry(r, m.Day, p.Entry)
		if err != nil {
			return nil, err
		}
		if found {
			p.follow(entry)
			logged = append(logged, loggedPart{p, i, entry})
		}
	}
	return logged, nil
}

// mealReply shows what was understood, and asks about the first doubtful and
// the first unknown part. Each answer brings up the next.
func mealReply(r *request, m *meal) (*reply.Reply, error) {
	logged, err := loggedParts(r, m)
	if err != nil {
		return nil, err
	}
	answer := reply.New(mealTitle(r, m, len(logged) > 0), loggedLines(r, m, logged)...).Replacing()
	answer.Warning = slices.ContainsFunc(m.Parts, mealPart.pending)
	answer.AddText(m.notLoggedLines()...)
	m.askDoubtful(answer)
	answer.AddButtons(slices.Concat(m.declineButton(), m.unknownButtons(), m.labelButton(logged))...)
	if len(logged) == 0 {
		return answer, nil
	}
	answer.AddMenu(m.swapMenu(logged))
	var entries []sessions.Entry
	for _, p := range logged {
		if p.entry.Origin == m.Change {
			entries = append(entries, p.entry)
		}
	}
	answer.AddButtons(addedButtons(r, m.Change, m.Day, entries)...)
	return answer, showDay(r, answer, m.Day)
}

func mealTitle(r *request, m *meal, logged bool) string {
	switch {
	case logged:
		return addedTitle(r, m.Day)
	case !slices.ContainsFunc(m.Parts, mealPart.pending):
		return "Nothing logged"
	case m.Day != r.today:
		return "Nothing logged yet for " + when.Phrase(m.Day, r.today)
	}
	return "Nothing logged yet"
}

func loggedLines(r *request, m *meal, logged []loggedPart) (lines []string) {
	for _, p := range logged {
		description := ""
		if len(logged) <= maxDetailedParts && p.asMatched() {
			description = p.match().Detail
		}
		lines = append(lines, addedLine(p.entry.Item, description))
		if p.entry.Date != m.Day {
			lines = append(lines, "It has since been moved to "+when.Phrase(p.entry.Date, r.today)+".")
		}
		if p.Midpoint && p.entry.Portion == p.match().Item.Portion {
			lines = append(lines, "I took the middle of your range.")
		}
		if p.Remembered && p.Picked == 0 && p.asMatched() {
			lines = append(lines, "You picked this food for those words before.")
		}
		if p.UnitRemembered && p.entry.Portion == p.Matches[0].Item.Portion {
			lines = append(lines, "You picked this size for those words before.")
		}
		if p.Unreduced && p.asMatched() {
			lines = append(lines, "These are its full figures, as I can't tell how much to take off.")
		}
		if p.standsIn() {
			lines = append(lines, standInLine(p.match()))
		}
	}
	return lines
}

func standInLine(match foods.Match) string {
	return "A generic food stands in for " + reply.Bold(match.StandsInFor) + "."
}

func (m *meal) notLoggedLines() (lines []string) {
	for _, p := range m.Parts {
		switch {
		case !p.pending():
		case p.Verdict == foods.Doubtful && p.InPassing:
			lines = append(lines, "**Not logged:** did you have "+reply.Quote(p.Text)+"? If so, pick it below.")
		case p.Verdict == foods.Doubtful && p.Overlaps:
			lines = append(lines, "**Not logged:** I took "+reply.Quote(p.Text)+" to be the other foods. If you had it as well, pick it below.")
		case p.Verdict == foods.Doubtful:
			lines = append(lines, "**Not logged yet:** which do you mean by "+reply.Quote(p.Text)+"? Pick it below.")
		case p.Unweighed != nil:
			lines = append(lines, "**Not logged yet:** for "+reply.Quote(p.Text)+" I need the size of a serving of "+
				reply.Bold(p.Unweighed.Item.Name)+" ("+p.Unweighed.Item.Calories.Calories()+" Cal). I'll ask only once.")
		case sessions.Learnable(p.name()):
			lines = append(lines, "**Not logged:** I have no match for "+reply.Quote(p.Text)+". Enter its figures once, and I'll remember them.")
		default:
			lines = append(lines, "**Not logged:** "+reply.Quote(p.Text)+" names no food. Say what you had, or enter its figures.")
		}
	}
	if len(m.LeftOut) > 0 {
		lines = append(lines, "Left out, as you said: "+reply.Inline(strings.Join(m.LeftOut, ", "), reply.MaxQuote)+".")
	}
	if len(lines) == 0 && m.Change == 0 {
		lines = append(lines, "Your diary is unchanged.")
	}
	return lines
}

func (m *meal) partArgs(index int) args {
	return args{"meal": idText(m.ID), "part": strconv.Itoa(index)}
}

// question finds the first open part with a verdict, and the arguments that name it.
func (m *meal) question(verdict foods.Verdict) (mealPart, args, bool) {
	i := slices.IndexFunc(m.Parts, func(p mealPart) bool { return p.pending() && p.Verdict == verdict })
	if i < 0 {
		return mealPart{}, nil, false
	}
	return m.Parts[i], m.partArgs(i), true
}

func (m *meal) askDoubtful(answer *reply.Reply) {
	part, at, found := m.question(foods.Doubtful)
	if !found {
		return
	}
	ask := reply.Menu{Prompt: "Which is “" + part.Text + "”?", ID: link("answer", at)}
	for i, match := range part.Matches {
		ask.Choices = append(ask.Choices, matchChoice(match, strconv.Itoa(i), match.Detail))
	}
	ask.Choices = append(ask.Choices, reply.Choice{Label: "None of these", Value: noneOfThese})
	answer.AddMenu(ask)
}

// declineButton closes the question about a food that may not belong in the diary at all.
func (m *meal) declineButton() []reply.Button {
	switch part, at, found := m.question(foods.Doubtful); {
	case found && part.InPassing:
		return []reply.Button{{Label: "Didn't have it", ID: link("skip", at)}}
	case found && part.Overlaps:
		return []reply.Button{{Label: "Counted already", ID: link("skip", at)}}
	}
	return nil
}

func (m *meal) unknownButtons() []reply.Button {
	part, at, found := m.question(foods.Unknown)
	if !found {
		return nil
	}
	skip := reply.Button{Label: "Skip", ID: link("skip", at)}
	if part.Unweighed != nil {
		return []reply.Button{{Label: m.about("Enter weight", part.Unweighed.Item.Name), ID: link("weightForm", at), Style: discordgo.PrimaryButton}, skip}
	}
	return []reply.Button{
		{Label: m.about("Enter figures", part.name()), ID: link("partForm", at.with("day", m.Day.String())), Style: discordgo.PrimaryButton},
		{Label: "Log as 0 calories", ID: link("zero", at)},
		skip,
	}
}

// labelButton is for the first food that a generic stands in for, if any.
func (m *meal) labelButton(logged []loggedPart) []reply.Button {
	i := slices.IndexFunc(logged, loggedPart.standsIn)
	if i < 0 {
		return nil
	}
	return []reply.Button{{Label: m.about("Enter label", logged[i].match().StandsInFor), ID: link("labelForm", m.partArgs(logged[i].index))}}
}

// about says which food a button is for, if the meal has several.
func (m *meal) about(label, food string) string {
	if len(m.Parts) == 1 {
		return label
	}
	return label + " for " + reply.Clip(reply.Plain(food), reply.MaxPersonName)
}

func matchChoice(match foods.Match, value, detail string) reply.Choice {
	label := reply.Clip(reply.Plain(match.Item.Name), reply.MaxName)
	if amount := view.Amount(match.Item.Portion); amount != "" {
		label += ", " + amount
	}
	return reply.Choice{Label: label + " · " + match.Item.Calories.Calories() + " Cal", Value: value, Detail: detail}
}
