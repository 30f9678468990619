package bot

import (
	"cmp"
	"slices"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/when"
	"clubfuel/nutrition"
	"clubfuel/sessions"
)

func addCommand() command {
	return command{
		name:        "add",
		description: "Log what you ate: type it, like 2 eggs and toast, or give its figures",
		help:        "Log what you ate",
		example:     "food:2 eggs and toast",
		route: route{access: ownDiary, handle: add, options: slices.Concat(
			[]option{{
				name: "food", description: "What you ate. With any figure, just its name",
				required: true, maxLength: nutrition.MaxNameLength, suggest: suggestFoods,
			}},
			gramOptions(""),
			[]option{
				{name: "calories", description: "Calories, as on the label"},
				{name: "servings", description: "Multiplies the whole line (default 1)"},
				dayOption("An earlier day, like yesterday or Mar 28"),
			},
		)},
		controls: map[string]route{
			"addForm":        {access: ownDiary, handle: openAddForm},
			"add":            {access: ownDiary, handle: submitAddForm},
			"again":          {access: ownDiary, handle: addAgain},
			"answer":         {access: ownDiary, handle: answerDoubt},
			"swap":           {access: ownDiary, handle: swapFood},
			"partForm":       {access: ownDiary, handle: openPartForm},
			"skip":           {access: ownDiary, handle: skipPart},
			"question":       {access: ownDiary, handle: reopenQuestion},
			"editMenu":       {access: ownDiary, handle: chooseItemToEdit},
			"labelForm":      {access: ownDiary, handle: openLabelForm},
			"label":          {access: ownDiary, handle: submitLabel},
			"weightForm":     {access: ownDiary, handle: openWeightForm},
			"editWeightForm": {access: ownDiary, handle: openEditWeightForm},
			"editWeight":     {access: ownDiary, handle: submitEditWeight},
			"weight":         {access: ownDiary, handle: submitWeight},
			"zero":           {access: ownDiary, handle: logAsZero},
		},
	}
}

func add(r *request, a args) (*reply.Reply, error) {
	day, dayErr := when.ParseDayToWrite(a["day"], r.today)
	servings, servingsErr := a.servings()
	if err := cmp.Or(dayErr, servingsErr); err != nil {
		return nil, err // the form has no place to correct these
	}
	if a.has("day") {
		a = a.with("day", day.String()) // "yesterday" would move if the form is sent after midnight
	}
	answer, err := addFood(r, a, day, servings)
	return answer, offerRetry(r, a, err, "addForm", "food", "fat", "protein", "carbs", "calories", "servings", "day", "meal", "part")
}

func addFood(r *request, a args, day nutrition.Date, servings nutrition.Amount) (*reply.Reply, error) {
	food, err := a.text("food", nutrition.MaxNameLength)
	if err != nil {
		return nil, err
	}
	if !a.hasFigures() {
		return addMeal(r, a, day, food, servings)
	}
	return addFigures(r, a, day, food, servings)
}

// logItem logs one item, learns the lesson if it is not zero, and gives /add's reply.
func logItem(r *request, day nutrition.Date, entry sessions.Entry, lesson sessions.Lesson) (*reply.Reply, error) {
	change := r.session.Begin(sessions.KindAdd, day)
	if lesson.How != "" {
		change.Learn(lesson)
	}
	return logEntries(r, change, day, entry)
}

// logEntries adds the entries' items to a change, commits it, and gives /add's reply.
func logEntries(r *request, change *sessions.Change, day nutrition.Date, entries ...sessions.Entry) (*reply.Reply, error) {
	var added []sessions.Entry
	var lines []string
	for _, e := range entries {
		added = append(added, change.Add(sessions.Entry{Date: day, Item: e.Item, Barcode: e.Barcode, StandsInFor: e.StandsInFor}))
		lines = append(lines, addedLine(e.Item, ""))
	}
	if err := r.commit(change); err != nil {
		return nil, err
	}
	answer := reply.New(addedTitle(r, day), lines...)
	answer.AddButtons(addedButtons(r, change.ID, day, added)...)
	return answer, showDay(r, answer, day)
}

// addAgain leaves out the items that were taken off a line, unless that is all of them.
func addAgain(r *request, a args) (*reply.Reply, error) {
	line, err := r.session.Line(a.id("change"))
	if err != nil {
		return nil, err
	}
	if len(line) == 0 {
		return nil, reply.Refuse("Nothing to repeat", "That is no longer in your diary. `/add` logs it anew.")
	}
	entries, err := currentEntries(r, line)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		entries = line
	}
	return logEntries(r, r.session.Begin(sessions.KindAdd, r.today), r.today, entries...)
}
