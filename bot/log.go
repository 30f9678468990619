package bot

import (
	"github.com/bwmarrin/discordgo"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/bot/internal/when"
	"clubfuel/nutrition"
)

const logPageLines = reply.MaxChoices // so that the menu holds the whole page

func logCommand() command {
	return command{
		name:        "log",
		description: "Show a day's totals and list, and correct it",
		help:        "See or correct a day",
		example:     "day:yesterday",
		route: route{access: ownDiaryOrStaff, handle: showLog, options: []option{
			dayOption("today, yesterday, a weekday, 2026-03-28 or Mar 28"),
			{name: "share", description: "Post it in this channel", kind: discordgo.ApplicationCommandOptionBoolean},
			memberOption("Staff: whose log to show"),
		}},
		controls: map[string]route{
			"log":      {access: ownDiaryOrStaff, handle: turnLog},
			"copy":     {access: ownDiary, handle: copyToToday},
			"item":     {access: ownDiary, handle: showItem},
			"editForm": {access: ownDiary, handle: openEditForm},
			"edit":     {access: ownDiary, handle: editItem},
			"remove":   {access: ownDiary, handle: removeItem},
			"undo":     {access: ownDiaryOrClubMenu, handle: undo},
		},
	}
}

func memberOption(description string) option {
	return option{name: "member", description: description, kind: discordgo.ApplicationCommandOptionUser}
}

func showLog(r *request, a args) (*reply.Reply, error) {
	latest, err := latestDay(r)
	if err != nil {
		return nil, err
	}
	day, err := when.ParseDayUpTo(a["day"], r.today, latest)
	if err != nil {
		return nil, err
	}
	answer := &reply.Reply{}
	var whyPrivate string
	switch {
	case r.ownsSession():
		answer.Shared = a.flag("share")
	case a["share"] != "false":
		if whyPrivate, err = whyNotPost(r, "log"); err != nil {
			return nil, err
		}
		answer.Shared = whyPrivate == ""
	}
	err = showLogPage(r, answer, day, 0, nil)
	answer.AddText(whyPrivate)
	return answer, err
}

// latestDay is today, unless a change of time zone has left items on a later day.
func latestDay(r *request) (nutrition.Date, error) {
	lastLogged, err := r.session.LastLogged()
	return max(lastLogged, r.today), err
}

// whyNotPost is empty if a member's log or week may be posted in the present channel.
func whyNotPost(r *request, what string) (reason string, err error) {
	club := r.store.Club(r.guild)
	if club.Channel == "" || club.Channel != r.interaction.ChannelID {
		return "Only you can see this: a member's " + what + " is posted only in the staff channel.", nil
	}
	err = r.withoutSession(func() error {
		if audience, err := fetchAudience(r, club); err != nil || !audience.Confirmed(club) {
			reason = "Only you can see this: I can't confirm that only staff can read this channel. `/club setup` shows why."
		}
		return nil
	})
	return reason, err
}

// turnLog shows another day or page.
func turnLog(r *request, a args) (*reply.Reply, error) {
	day, err := when.ParseDayUpTo(a["day"], r.today, r.today+zoneSpread)
	if err != nil {
		return nil, err
	}
	answer := &reply.Reply{InPlace: true}
	return answer, showLogPage(r, answer, day, a.number("page"), a.rosterPlace())
}

func showLogPage(r *request, answer *reply.Reply, day nutrition.Date, wantedPage int, place args) error {
	entries, err := r.session.Entries(day)
	if err != nil {
		return err
	}
	answer.Title = when.Title(day, r.today)
	here := r.sessionArgs().and(place).with("day", day.String())
	if answer.Shared {
		here = here.with("member", r.session.Key().User) // others can press its buttons
	}
	if here.has("member") {
		answer.About = view.MemberName(r.session.Profile())
	}
	shown, p := pageOf(entries, logPageLines, wantedPage)
	var caption string
	if p.of > 1 {
		caption = p.caption() + ". The totals cover all " + reply.Count(len(entries), "item") + "."
	}
	showTotalsAndList(r, answer, day, entries, shown, caption)

	answer.AddButtons(p.buttons("log", here)...)
	if r.ownsSession() && answer.Shared {
		return nil
	}
	if err := showDayButtons(r, answer, day, place); err != nil {
		return err
	}
	showStaffButtons(r, answer, place)
	if !r.ownsSession() {
		return nil
	}
	answer.AddMenu(itemMenu(shown))
	if err := showOpenQuestions(r, answer, day); err != nil {
		return err
	}
	return showOwnerButtons(r, answer, day, len(entries) > 0)
}

func showDayButtons(r *request, answer *reply.Reply, day nutrition.Date, place args) error {
	latest, err := latestDay(r)
	to := func(day nutrition.Date) string {
		return link("log", r.sessionArgs().and(place).with("day", day.String()))
	}
	buttons := []reply.Button{{Label: "Previous day", ID: to(day - 1)}}
	if day < latest {
		buttons = append(buttons, reply.Button{Label: "Next day", ID: to(day + 1)})
	}
	if day == r.today && day < latest {
		answer.AddText("Some items were logged in another time zone, and are on a later day: see **Next day**.")
	}
	answer.AddButtons(append(buttons, weekButton(r, "Week", day, place))...)
	return err
}

func showOwnerButtons(r *request, answer *reply.Reply, date nutrition.Date, logged bool) error {
	last, err := r.session.LastChange()
	if err != nil {
		return err
	}
	reset, err := r.session.LastReset(date)
	if err != nil {
		return err
	}
	day := args{"day": date.String()}
	var buttons []reply.Button
	if date <= r.today {
		buttons = append(buttons, reply.Button{Label: "Add item", ID: link("addForm", day), Style: discordgo.PrimaryButton})
	}
	if date != r.today && logged {
		buttons = append(buttons, reply.Button{Label: "Copy to today", ID: link("copy", day)})
	}
	if last.ID != 0 {
		buttons = append(buttons, reply.Button{Label: "Undo last change", ID: undoButton(r, last.ID).ID})
		name, err := lastChangeName(r, last, date)
		if err != nil {
			return err
		}
		answer.AddText("Last change: " + name + ".")
	}
	if reset != 0 {
		// The day tells this button apart from an Undo of the same change.
		buttons = append(buttons, reply.Button{Label: "Restore", ID: link("undo", day.with("change", idText(reset)))})
		answer.AddText("`/newclient` cleared this day. **Restore** brings it back.")
	}
	answer.AddButtons(buttons...)
	return nil
}
