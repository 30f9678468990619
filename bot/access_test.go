package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"clubfuel/bot"
	"clubfuel/bot/discordtest"
)

func (s *scene) shows(reply discordtest.Reply) bool {
	seen := reply.Text() + fmt.Sprint(reply.Controls, reply.Choices, reply.Form)
	for _, file := range reply.Files {
		if strings.HasSuffix(file.Name, ".csv") {
			seen += string(file.Data)
		}
	}
	return slices.ContainsFunc(s.secrets, func(secret string) bool { return strings.Contains(seen, secret) })
}

// A scene is a member with a diary, and every control that it has put on a screen.
type scene struct {
	*club
	member   *discordtest.Person
	controls []sceneControl
	secrets  []string // what only the member's diary could put in a reply
}

type sceneControl struct {
	id     string
	values []string
	form   *discordtest.Form
	staff  bool // a control that staff or a channel were given
}

func (s *scene) keep(staff bool, reply discordtest.Reply) discordtest.Reply {
	if reply.Form != nil {
		s.controls = append(s.controls, sceneControl{id: reply.Form.CustomID, form: reply.Form})
	}
	for _, c := range reply.Controls {
		control := sceneControl{id: c.CustomID, staff: staff}
		if len(c.Options) > 0 {
			control.values = []string{c.Options[0].Value}
		}
		s.controls = append(s.controls, control)
	}
	return reply
}

func newScene(t *testing.T) *scene {
	s := &scene{club: newClub(t), secrets: []string{"quokka", "1,737", "1737.00", "3,456", "of 2,978", "**Ann** · last logged", "Ann\n"}}
	s.member = s.Person("Ann")
	m, own := s.member, func(reply discordtest.Reply) discordtest.Reply { return s.keep(false, reply) }
	file := func(date string) string {
		return "/diary import file:" + s.Upload("d.csv", []byte("date,food,calories\n"+date+",quokka stew,5\n"))
	}
	for _, line := range []string{
		"/goal calories:3456", "/add food:quokka pie calories:1737 day:yesterday", "/add food:quokka pie calories:1737",
		"/add food:egg and quokka zorblat", "/add food:quokka" + strings.Repeat(" tart", 40) + " fat:x", "/fat calories:1 fat:9",
		"/foods save name:quokka roll fat:3", "/log day:yesterday", "/diary settings", "/diary delete", file("2024-01-15"), file("01/02/2024"),
	} {
		own(m.Run(line))
	}
	item := own(m.Pick(own(m.Run("/log")).Message, "quokka"))
	own(m.Press(item.Message, "Edit"))
	for _, line := range []string{"/goal calories:3456 member:" + m.ID, "/log day:yesterday member:" + m.ID, "/club roster"} {
		s.keep(true, s.coach.Run(line))
	}
	for _, line := range []string{"/club setup", "/club remove member:Ann"} {
		own(s.manager.Run(line))
	}
	s.controls = append(s.controls, sceneControl{id: "roster?days=7&page=1", staff: true})
	return s
}

func (s *scene) diary() string {
	return string(s.member.Run("/diary export").Files[0].Data) + s.member.Run("/foods list").Text() + s.member.Run("/diary settings").Text()
}

// everyCommand gives each registered command, aimed at the member wherever it
// can be, and whether staff who may see the diary then do.
func (s *scene) everyCommand(t *testing.T) map[string]bool {
	at := " member:" + s.member.ID
	commands := map[string]bool{
		"/log" + at: true, "/log share:true" + at: true, "/goal" + at: true, "/trend" + at: true, "/club roster": true, "/club export": true,
		"/log": false, "/goal": false, "/trend": false, "/fat calories:9 fat:1": false, "/sex sex:male": false, "/add food:pie": false,
		"/newclient": false, "/help": false, "/foods list": false, "/foods save name:bun fat:1": false, "/foods remove name:roll": false,
		"/diary settings staff_access:true": false, "/diary export": false, "/diary delete": false, "/club setup": false,
		"/club remove member:Ann": false, "/diary import file:" + s.Upload("d.csv", []byte("date,calories\n2024-01-15,5\n")): false,
	}
	for _, command := range bot.Commands() {
		for _, o := range command.Options {
			name := "/" + command.Name
			if o.Type == discordgo.ApplicationCommandOptionSubCommand {
				name += " " + o.Name
			}
			if !strings.Contains(fmt.Sprint(commands), name) {
				t.Errorf("%s is not in the table", name)
			}
		}
	}
	return commands
}

func TestEveryRoleAgainstEveryCommandAndControl(t *testing.T) {
	roles := map[string]struct {
		person         func(*scene) *discordtest.Person
		staff, manager bool
	}{
		"another member": {person: func(s *scene) *discordtest.Person { return s.Person("Bo") }},
		"coach":          {person: func(s *scene) *discordtest.Person { return s.coach }, staff: true},
		"former coach":   {person: func(s *scene) *discordtest.Person { s.coach.Roles = nil; return s.coach }},
		"manager":        {person: func(s *scene) *discordtest.Person { return s.manager }, staff: true, manager: true},
		"another server's manager": {person: func(s *scene) *discordtest.Person {
			s.secrets = s.secrets[:len(s.secrets)-1] // there, her name heads an empty diary
			elsewhere := s.NewID()
			s.AddGuild(elsewhere)
			return s.manager.In(s.SetChannel(discordgo.Channel{GuildID: elsewhere}))
		}},
		"coach in a direct message": {person: func(s *scene) *discordtest.Person { return s.coach.InDM() }},
	}
	for name, role := range roles {
		for _, access := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s, access %v", name, access), func(t *testing.T) {
				t.Parallel()
				s := newScene(t)
				s.member.Run(fmt.Sprintf("/diary settings staff_access:%v", access))
				before, person, mayRead := s.diary(), role.person(s), role.staff && access
				for line, staffSee := range s.everyCommand(t) {
					if reply := person.Run(line); s.shows(reply) != (staffSee && mayRead) || !reply.Private {
						t.Errorf("%s: private %v, showing:\n%s", line, reply.Private, reply.Text())
					}
				}
				for _, line := range []string{"/add food:", "/add food:quo", "/foods remove name:", "/club remove member:"} {
					suggested := fmt.Sprint(person.Suggest(line))
					if strings.Contains(suggested, "quokka") || strings.Contains(suggested, "Ann") && !role.manager {
						t.Errorf("%s suggests %s", line, suggested)
					}
				}
				s.useEveryControl(t, person, mayRead, role.manager)
				if after := s.diary(); after != before {
					t.Errorf("the diary changed from\n%s\nto\n%s", before, after)
				}
				if !mayRead {
					person.Run("/goal calories:2222 member:" + s.member.ID)
					mustSay(t, s.member.Run("/goal"), "3,456")
				}
				if !role.manager {
					mustSay(t, s.manager.Run("/club setup"), s.staffChannel, s.role)
				}
			})
		}
	}
}

func (s *scene) useEveryControl(t *testing.T, person *discordtest.Person, mayRead, manager bool) {
	for _, c := range s.controls {
		// Staff may change a goal, and a manager may set up and erase; all else must do nothing.
		if c.staff && mayRead && strings.HasPrefix(c.id, "goal") || manager && (strings.HasPrefix(c.id, "setup") || strings.HasPrefix(c.id, "eraseMember")) {
			continue
		}
		var reply discordtest.Reply
		if c.form != nil {
			reply = person.Submit(c.form, map[string]string{"food": "changed"})
		} else {
			reply = person.PressID(discordtest.Message{}, c.id, c.values...)
		}
		if allowed := c.staff && mayRead; s.shows(reply) != allowed {
			t.Errorf("%s: showing the diary is %v:\n%s", c.id, !allowed, reply.Text())
		}
	}
}

func TestTheMemberSeesTheirOwnDiaryAndNoStaffCommand(t *testing.T) {
	s := newScene(t)
	for _, access := range []string{"true", "false"} {
		s.member.Run("/diary settings staff_access:" + access)
		for _, line := range []string{"/log", "/log member:" + s.member.ID, "/goal", "/trend", "/diary export", "/foods list"} {
			if reply := s.member.Run(line); !s.shows(reply) || !reply.Private {
				t.Errorf("%s: private %v, showing:\n%s", line, reply.Private, reply.Text())
			}
		}
		for _, line := range []string{"/club roster", "/club export", "/club setup", "/club remove member:Ann", "/foods save name:x fat:1 club:true"} {
			mustSay(t, s.member.Run(line), "only")
		}
	}
	for _, c := range s.controls {
		if reply := s.member.PressID(discordtest.Message{}, c.id, c.values...); reply.Form == nil && !reply.Private {
			t.Errorf("%s answers in public", c.id)
		}
	}
}

func TestALogIsPostedOnlyWhereStaffAloneCanReadIt(t *testing.T) {
	c := newClub(t)
	ann := c.Person("Ann")
	ann.Run("/add food:pie calories:300")
	coach, log := c.coach.In(c.staffChannel), "/log member:"+ann.ID
	posted := coach.Run(log)
	if posted.Private || !coach.Run(log+" share:false").Private {
		t.Error("in the staff channel a log is posted, unless share is false")
	}
	if turned := coach.Press(posted.Message, "Previous day"); turned.Updated || !turned.Private {
		t.Error("a posted log's buttons must answer privately")
	}
	c.privateChannel(c.staffChannel, reader(discordgo.PermissionOverwriteTypeMember, c.Person("Bo").ID))
	if !coach.Run(log).Private {
		t.Error("the log was posted to a wider audience")
	}
	if shared := ann.Run("/log share:true"); shared.Private || len(shared.Controls) > 0 {
		t.Errorf("a shared log is private (%v) or has controls %v", shared.Private, shared.Buttons())
	}
}

func TestSetupNamesOtherReadersAndMissingPermissions(t *testing.T) {
	c := newClub(t)
	parents := reader(discordgo.PermissionOverwriteTypeRole, c.SetRole(discordtest.GuildID, discordgo.Role{Name: "Parents"}))
	channel := c.privateChannel("", parents)
	asked := c.manager.Run("/club setup channel:" + channel)
	mustSay(t, asked, "Confirm who", "Parents", "<#"+c.staffChannel+">")

	c.privateChannel(channel, parents, reader(discordgo.PermissionOverwriteTypeMember, c.Person("Bo").ID),
		reader(discordgo.PermissionOverwriteTypeMember, c.coach.ID))
	asked = c.manager.Press(asked.Message, "Confirm")
	if mustSay(t, asked, "Confirm who", "Parents", "**Bo**"); strings.Contains(asked.Text(), c.coach.Name) {
		t.Error("a coach is named as not staff")
	}
	mustSay(t, c.manager.Press(asked.Message, "Confirm"), "Club setup", "**Staff channel** <#"+channel+">")

	noEmbeds := c.SetChannel(discordgo.Channel{PermissionOverwrites: []*discordgo.PermissionOverwrite{
		{ID: discordtest.GuildID, Deny: discordgo.PermissionViewChannel | discordgo.PermissionEmbedLinks},
		reader(discordgo.PermissionOverwriteTypeMember, discordtest.AppID),
	}})
	mustSay(t, c.manager.Run("/club setup channel:"+noEmbeds), "Embed Links", "Nothing was changed")
	hidden := c.SetChannel(discordgo.Channel{PermissionOverwrites: []*discordgo.PermissionOverwrite{
		{ID: discordtest.GuildID, Deny: discordgo.PermissionViewChannel},
	}})
	mustSay(t, c.manager.Run("/club setup channel:"+hidden), "View Channel", "Nothing was changed")
}
