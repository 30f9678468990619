package bot

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"clubfuel/nutrition"
	"clubfuel/sessions"
)

const (
	logPageLines    = maxChoices // so that the menu holds the whole page
	audienceTimeout = 5 * time.Second
)

func logCommand() command {
	return command{
		name:        "log",
		description: "Show a day's totals and list, and correct it",
		route: route{access: ownerOrStaff, handle: showLog, options: []option{
			dayOption("today, yesterday, a weekday, 2026-03-28 or Mar 28"),
			{name: "share", description: "Post it in this channel", kind: discordgo.ApplicationCommandOptionBoolean},
			memberOption("Staff: whose log to show"),
		}},
		controls: map[string]route{
			"log":      {access: ownerOrStaff, handle: turnLog},
			"copy":     {access: owner, handle: copyToToday},
			"item":     {access: owner, handle: showItem},
			"editForm": {access: owner, handle: openEditForm},
			"edit":     {access: owner, handle: editItem},
			"remove":   {access: owner, handle: removeItem},
			"undo":     {access: ownerOrMenu, handle: undo},
		},
	}
}

func memberOption(description string) option {
	return option{name: "member", description: description, kind: discordgo.ApplicationCommandOptionUser}
}

func showLog(r *request) (*reply, error) {
	day, err := r.dayToRead()
	if err != nil {
		return nil, err
	}
	answer := newReply(r.logTitle(day))
	var whyPrivate string
	switch {
	case r.own():
		answer.shared = r.args.flag("share")
	case r.args["share"] != "false":
		whyPrivate = r.whyNotPost()
		answer.shared = whyPrivate == ""
	}
	err = r.addLog(answer, day, 0)
	answer.addText(whyPrivate)
	return answer, err
}

// whyNotPost is empty if a member's log may be posted in the present channel.
func (r *request) whyNotPost() string {
	club := r.store.Club(r.guild)
	if club.Channel == "" || club.Channel != r.interaction.ChannelID {
		return "Only you can see this: a member's log is posted only in the staff channel."
	}
	ctx, cancel := context.WithTimeout(r.ctx, audienceTimeout)
	defer cancel()
	if audience, err := r.audienceOf(ctx, r.guild, club); err != nil || !audience.accepted(club) {
		return "Only you can see this: I can't confirm that only staff can read this channel. `/club setup` shows why."
	}
	return ""
}

// turnLog shows another day or page.
func turnLog(r *request) (*reply, error) {
	day, err := r.dayToRead()
	if err != nil {
		return nil, err
	}
	answer := newReply(r.logTitle(day)).replacing()
	return answer, r.addLog(answer, day, r.args.number("page"))
}

// copyToToday copies each item once, however often it is pressed.
func copyToToday(r *request) (*reply, error) {
	day, err := r.dayToRead()
	if err != nil {
		return nil, err
	}
	source, err := r.session.Entries(day)
	if err != nil {
		return nil, err
	}
	present, err := r.session.Entries(r.today)
	if err != nil {
		return nil, err
	}
	copied := map[sessions.ID]bool{}
	for _, e := range present {
		copied[e.ID], copied[e.CopyOf] = true, true
	}
	change := r.session.Begin(sessions.KindAdd, r.today)
	var copies []sessions.Entry
	for _, e := range source {
		if !copied[e.ID] {
			copies = append(copies, change.Add(sessions.Entry{Date: r.today, Item: e.Item, CopyOf: e.ID}))
		}
	}
	switch {
	case len(source) == 0:
		return nil, refuse("Nothing to copy", "That day has no items now.")
	case len(copies) == 0:
		return nil, refuse("Already copied", "Today already has that day's items, so nothing was added.")
	}
	return r.commitAndShow(change, r.today, newReply("Copied to today", describeAll(copies)...))
}

// commitAndShow ends a correction with the day that it leaves, and its Undo.
func (r *request) commitAndShow(change *sessions.Change, day nutrition.Date, answer *reply) (*reply, error) {
	if err := r.commit(change); err != nil {
		return nil, err
	}
	answer.addButtons(r.undoButton(change.ID), showLogButton(day))
	return answer, r.addDay(answer, day)
}

func showLogButton(day nutrition.Date) button {
	return button{label: "Show log", id: link("log", args{"day": day.String()})}
}

func (r *request) logTitle(day nutrition.Date) string {
	if day == r.today || day == r.today-1 {
		return dayName(day, r.today) + ": " + fullDayName(day, r.today)
	}
	return fullDayName(day, r.today)
}

func (r *request) addLog(answer *reply, day nutrition.Date, wantedPage int) error {
	view, err := r.viewOf(day)
	if err != nil {
		return err
	}
	here := r.subject().with("day", day.String())
	if answer.shared {
		here["member"] = r.session.Key().User // others can press its buttons
	}
	if here.has("member") {
		answer.about = memberName(r.session.Profile())
	}
	shown, p := pageOf(view.entries, logPageLines, wantedPage)
	answer.addText(view.summary()...)
	answer.addCode(listLines(shown)...)
	if p.of > 1 {
		answer.addText(p.caption() + ". The totals cover all " + count(len(view.entries), "item") + ".")
	}
	r.addLimitsNote(answer, view.targets)

	answer.addButtons(p.buttons("log", here)...)
	if r.own() && answer.shared {
		return nil
	}
	if !r.own() {
		answer.addButtons(append(r.dayButtons(day), button{label: "Trend", id: link("trend", r.subject())})...)
		return nil
	}
	answer.addButtons(r.dayButtons(day)...)
	answer.addMenu(itemMenu(shown))
	return r.addOwnerButtons(answer, view)
}

func (r *request) dayButtons(day nutrition.Date) []button {
	to := func(day nutrition.Date) string { return link("log", r.subject().with("day", day.String())) }
	buttons := []button{{label: "Previous day", id: to(day - 1)}}
	if day < r.today {
		buttons = append(buttons, button{label: "Next day", id: to(day + 1)})
	}
	return buttons
}

func (r *request) addOwnerButtons(answer *reply, view dayView) error {
	last, err := r.session.LastChange()
	if err != nil {
		return err
	}
	reset, err := r.session.LastReset(view.date)
	if err != nil {
		return err
	}
	day := args{"day": view.date.String()}
	buttons := []button{{label: "Add item", id: link("addForm", day), style: discordgo.PrimaryButton}}
	if view.date != r.today && len(view.entries) > 0 {
		buttons = append(buttons, button{label: "Copy to today", id: link("copy", day)})
	}
	if last.ID != 0 {
		buttons = append(buttons, button{label: "Undo last change", id: r.undoButton(last.ID).id})
		answer.addText("Last change: " + r.changeName(last) + ".")
	}
	if reset != 0 {
		// The day tells this button apart from an Undo of the same change.
		buttons = append(buttons, button{label: "Restore", id: link("undo", day.with("change", idText(reset)))})
		answer.addText("`/newclient` cleared this day. **Restore** brings it back.")
	}
	answer.addButtons(buttons...)
	return nil
}
