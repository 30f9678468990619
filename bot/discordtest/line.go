package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

type option = discordgo.ApplicationCommandOption

// A lineParser turns a typed command into an interaction's data, as Discord's
// client does. It runs under the server's lock.
type lineParser struct {
	server     *Server
	guildID    string
	suggesting bool
	resolved   map[string]object // by kind, then ID
}

func (s *Server) parseLine(guildID, line string, suggesting bool) (object, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	name, rest, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	for _, command := range slices.Concat(s.commands[guildID], s.commands[""]) {
		if command.Name != name {
			continue
		}
		p := lineParser{server: s, guildID: guildID, suggesting: suggesting, resolved: map[string]object{}}
		options, err := p.options(command.Options, rest)
		data := object{"id": command.ID, "name": name, "type": discordgo.ChatApplicationCommand, "options": options}
		if len(p.resolved) > 0 {
			data["resolved"] = p.resolved
		}
		return data, err
	}
	return nil, errors.New("no such command is registered")
}

func (p *lineParser) options(declared []*option, text string) (given []object, err error) {
	if len(declared) > 0 && isBranch(declared[0]) {
		return p.subcommand(declared, text)
	}
	missing := slices.Clone(declared)
	for text = strings.TrimLeft(text, " "); text != ""; {
		name, rest, _ := strings.Cut(text, ":")
		at := slices.IndexFunc(missing, func(o *option) bool { return o.Name == name })
		if at < 0 {
			return nil, fmt.Errorf("no option %q", name)
		}
		current := missing[at]
		missing = slices.Delete(missing, at, at+1)
		end := valueEnd(rest, missing)
		text = strings.TrimLeft(rest[end:], " ")
		next, err := p.option(current, strings.Trim(rest[:end], " "), p.suggesting && text == "")
		if err != nil {
			return nil, fmt.Errorf("option %s: %w", name, err)
		}
		given = append(given, next)
	}
	if at := slices.IndexFunc(missing, func(o *option) bool { return o.Required }); at >= 0 && !p.suggesting {
		return nil, fmt.Errorf("option %s is required", missing[at].Name)
	}
	return given, nil
}

func (p *lineParser) subcommand(declared []*option, text string) ([]object, error) {
	name, rest, _ := strings.Cut(text, " ")
	for _, branch := range declared {
		if branch.Name == name {
			options, err := p.options(branch.Options, rest)
			return []object{{"name": name, "type": branch.Type, "options": options}}, err
		}
	}
	return nil, fmt.Errorf("no subcommand %q", name)
}

// valueEnd finds where the first of the other options begins.
func valueEnd(text string, others []*option) int {
	end := len(text)
	for _, other := range others {
		if at := strings.Index(text[:end], " "+other.Name+":"); at >= 0 {
			end = at
		}
	}
	return end
}

func (p *lineParser) option(declared *option, text string, focused bool) (given object, err error) {
	given = object{"name": declared.Name, "type": declared.Type, "value": text}
	switch {
	case !focused:
		given["value"], err = p.value(declared, text)
	case declared.Autocomplete:
		given["focused"] = true
	default:
		err = errors.New("has no suggestions")
	}
	return given, err
}

func (p *lineParser) value(declared *option, text string) (any, error) {
	isChoice := func(choice *discordgo.ApplicationCommandOptionChoice) bool { return fmt.Sprint(choice.Value) == text }
	if len(declared.Choices) > 0 && !slices.ContainsFunc(declared.Choices, isChoice) {
		return nil, errors.New("not the value of any choice")
	}
	switch declared.Type {
	case discordgo.ApplicationCommandOptionString:
		if text == "" || (declared.MaxLength > 0 && len([]rune(text)) > declared.MaxLength) {
			return nil, errors.New("empty or too long")
		}
		return text, nil
	case discordgo.ApplicationCommandOptionBoolean:
		return strconv.ParseBool(text)
	case discordgo.ApplicationCommandOptionInteger:
		n, err := strconv.Atoi(text)
		if err == nil {
			err = checkRange(declared, float64(n))
		}
		return n, err
	}
	return text, p.resolve(declared, text)
}

func checkRange(declared *option, n float64) error {
	if (declared.MinValue != nil && n < *declared.MinValue) || (declared.MaxValue != 0 && n > declared.MaxValue) {
		return errors.New("out of range")
	}
	return nil
}

// resolve adds what an ID stands for. Discord leaves that out while suggesting.
func (p *lineParser) resolve(declared *option, id string) error {
	s := p.server
	person, c, g := s.people[id], s.channels[id], s.guilds[p.guildID]
	file, uploaded := s.uploads[id]
	switch kind := declared.Type; {
	case p.suggesting:
	case kind == discordgo.ApplicationCommandOptionUser && person != nil:
		p.add("users", id, person.user())
		if person.GuildID == p.guildID {
			p.add("members", id, person.member(person.Permissions))
		}
	case kind == discordgo.ApplicationCommandOptionRole && g != nil && g.roles[id].ID != "":
		p.add("roles", id, g.roles[id])
	case kind == discordgo.ApplicationCommandOptionChannel && c != nil && c.GuildID == p.guildID &&
		(len(declared.ChannelTypes) == 0 || slices.Contains(declared.ChannelTypes, c.Type)):
		p.add("channels", id, object{"id": id, "name": c.Name, "type": c.Type})
	case kind == discordgo.ApplicationCommandOptionAttachment && uploaded:
		p.add("attachments", id, s.attachment(id, file))
	default:
		return fmt.Errorf("%q is not the ID of any %v here", id, kind)
	}
	return nil
}

func (p *lineParser) add(kind, id string, value any) {
	if p.resolved[kind] == nil {
		p.resolved[kind] = object{}
	}
	p.resolved[kind][id] = value
}
