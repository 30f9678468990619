package bot

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"clubfuel/bot/internal/reply"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

const (
	noneOfThese = "none"
	// maxQuestionsSearched is how many of the latest open meals /log looks through.
	maxQuestionsSearched = 10
)

// pendingPart returns the part that a question was about, if it is still open.
func pendingPart(r *request, a args) (*meal, *mealPart, error) {
	m, part, err := mealAt(r, a, a.number("part"))
	if err == nil && !part.pending() {
		err = reply.Refuse("Already answered", "You have answered that, so nothing more was logged. `/log` shows your day.")
	}
	return m, part, err
}

func (p *mealPart) pick(index string) error {
	picked, err := strconv.Atoi(index)
	if err != nil || picked < 0 || picked >= len(p.Matches) {
		return expired()
	}
	p.Picked, p.Verdict = picked, foods.Sure
	return nil
}

// rememberPick makes the picked food what the part's words mean from now on.
func (p *mealPart) rememberPick(change *sessions.Change) {
	if ref := p.match().Ref; ref != "" && p.Phrase != "" {
		change.Choose(p.Phrase, ref)
	}
}

func answerDoubt(r *request, a args) (*reply.Reply, error) {
	m, part, err := pendingPart(r, a)
	if err != nil {
		return nil, err
	}
	if a[pickArg] == noneOfThese {
		part.Verdict = foods.Unknown
		return logMeal(r, m, nil)
	}
	if err := part.pick(a[pickArg]); err != nil {
		return nil, err
	}
	return logMeal(r, m, part.rememberPick)
}

func skipPart(r *request, a args) (*reply.Reply, error) {
	m, part, err := pendingPart(r, a)
	if err != nil {
		return nil, err
	}
	part.Dropped = true
	return logMeal(r, m, nil)
}

func openPartForm(r *request, a args) (*reply.Reply, error) {
	_, part, err := pendingPart(r, a)
	if err != nil {
		return nil, err
	}
	return openAddForm(r, a.with("food", part.name()).with("servings", part.Servings.String()))
}

func addFiguresToMeal(r *request, a args, item nutrition.Item) (*reply.Reply, error) {
	m, part, err := pendingPart(r, a)
	if err != nil {
		return nil, err
	}
	part.become(item)
	answer, err := logMeal(r, m, func(change *sessions.Change) { change.Learn(lessonOf(r, item, sessions.Typed)) })
	if err == nil {
		answer.AddPrompts(saveItemButton(part.Entry))
	}
	return answer, err
}

func logAsZero(r *request, a args) (*reply.Reply, error) {
	m, part, err := pendingPart(r, a)
	if err != nil {
		return nil, err
	}
	part.become(nutrition.Item{Name: part.name(), Facts: nutrition.FromGrams(0, 0, 0), Portion: nutrition.Portion{Count: part.Servings}})
	return logMeal(r, m, nil)
}

// become makes an item the part's only match.
func (p *mealPart) become(item nutrition.Item) {
	p.Part = foods.Part{Text: p.Text, Verdict: foods.Sure, Matches: []foods.Match{{Item: item}}}
	p.Picked = 0
}

// showOpenQuestions adds a day's unanswered questions to its log, with a way back to the latest.
// Today's log shows those of any day, since that is where the member will look.
func showOpenQuestions(r *request, answer *reply.Reply, day nutrition.Date) error {
	drafts, err := r.session.Questions(maxQuestionsSearched)
	if err != nil {
		return err
	}
	var waiting []string
	for _, id := range drafts {
		texts, err := openTexts(r, id, day)
		if err != nil {
			return err
		}
		if len(waiting) == 0 && len(texts) > 0 {
			answer.AddPrompts(reply.Button{Label: "Answer", ID: link("question", args{"meal": idText(id)}), Style: discordgo.PrimaryButton})
		}
		waiting = append(waiting, texts...)
	}
	if len(waiting) > 0 {
		answer.AddText(waitingLine(waiting))
	}
	return nil
}

func waitingLine(texts []string) string {
	const mostNamed = 3
	var named []string
	for _, text := range texts[:min(len(texts), mostNamed)] {
		named = append(named, reply.Quote(text))
	}
	if more := len(texts) - len(named); more > 0 {
		named = append(named, fmt.Sprintf("%d more", more))
	}
	if len(texts) == 1 {
		return "**Not logged yet:** " + named[0] + " is waiting for your answer."
	}
	return "**Not logged yet:** " + reply.And(named) + " are waiting for your answers."
}

// openTexts returns what is still open of a meal, as it was typed, if the log of that day should show it.
func openTexts(r *request, draft sessions.ID, day nutrition.Date) (texts []string, err error) {
	var m meal
	if _, err := r.session.Draft(draft, &m); err != nil {
		return nil, err
	}
	record, _, err := r.session.Record(m.Change)
	if err != nil || record.Undone || day != m.Day && day != r.today {
		return nil, err
	}
	for _, p := range m.Parts {
		if p.pending() {
			texts = append(texts, p.Text)
		}
	}
	return texts, nil
}

func reopenQuestion(r *request, a args) (*reply.Reply, error) {
	m, _, err := mealAt(r, a, 0)
	if err != nil {
		return nil, err
	}
	return mealReply(r, m)
}
