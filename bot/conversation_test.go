package bot_test

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"clubfuel/bot"
	"clubfuel/bot/discordtest"
	"clubfuel/bot/terminal"
	"clubfuel/sessions"
)

// A conversation is a transcript of the terminal. What follows "> " on a line
// that is not indented is typed again, and the rest must come out the same.
// The comment "# at TIME" moves the clock on.
func TestConversations(t *testing.T) {
	for _, file := range must(filepath.Glob("testdata/*.txt")) {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			compare(t, file, converse(t, file, func(*discordgo.InteractionResponse) {}))
		})
	}
}

// Buttons already sent must go on working, so a line may join this list but
// never leave it.
func TestCustomIDs(t *testing.T) {
	shapes, value := map[string]bool{}, regexp.MustCompile(`=[^&]*`)
	for _, file := range must(filepath.Glob("testdata/*.txt")) {
		converse(t, file, func(response *discordgo.InteractionResponse) {
			for _, use := range uses(response, func(string) string { return "" }) {
				id := response.Data.CustomID
				if pressed, ok := use.(discordgo.MessageComponentInteractionData); ok {
					id = pressed.CustomID
				}
				shapes[value.ReplaceAllString(id, "")+"\n"] = true
			}
		})
	}
	compare(t, "testdata/custom-ids.golden", strings.Join(slices.Sorted(maps.Keys(shapes)), ""))
}

func TestRegisteredCommands(t *testing.T) {
	compare(t, "testdata/commands.json", string(must(json.MarshalIndent(bot.Commands(), "", " ")))+"\n")
}

func compare(t *testing.T, file, got string) {
	if *update {
		check(os.WriteFile(file, []byte(got), 0o644))
	}
	if diff := cmp.Diff(string(must(os.ReadFile(file))), got); diff != "" {
		t.Errorf("%s differs; if that is meant, run with -update:\n%s", file, diff)
	}
}

// converse replays a transcript on a simulated clock, and shows observe each response.
func converse(t *testing.T, file string, observe func(*discordgo.InteractionResponse)) (transcript string) {
	synctest.Test(t, func(t *testing.T) { transcript = replay(t, string(must(os.ReadFile(file))), observe) })
	return transcript
}

func replay(t *testing.T, transcript string, observe func(*discordgo.InteractionResponse)) string {
	typist := &typist{}
	for line := range strings.Lines(transcript) {
		if _, typed, found := strings.Cut(line, ">"); found && line[0] != ' ' {
			typist.lines = append(typist.lines, typed)
		}
	}
	var out strings.Builder
	folder := t.TempDir()
	screen := terminal.New(terminal.Config{In: typist, Out: &out, Echo: true, Folder: folder})
	store := openStore(t)
	check(store.UpdateClub(terminal.Guild, "", func(c *sessions.Club) { c.Role = terminal.CoachRole }))
	b := newBot(t, store, screen)
	typist.folder = folder
	check(screen.Run(t.Context(), terminal.Handler{
		Commands: bot.Commands(), Settle: b.SyncBoards,
		Handle: func(ctx context.Context, i *discordgo.Interaction) *discordgo.InteractionResponse {
			response := b.Handle(ctx, i)
			if err := discordtest.Check(response); err != nil {
				t.Error(err)
			}
			observe(response)
			return response
		},
	}))
	printed := strings.ReplaceAll(out.String(), folder+string(filepath.Separator), savedFiles)
	return strings.ReplaceAll(strings.TrimSuffix(printed, "> \n"), "> \n", ">\n")
}

// savedFiles stands in a transcript for the folder that attachments go to.
const savedFiles = "$SAVED/"

// A typist gives one line for each read, so that the clock moves between them.
type typist struct {
	lines  []string
	folder string
}

func (t *typist) Read(p []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	line := strings.ReplaceAll(t.lines[0], savedFiles, t.folder+string(filepath.Separator))
	t.lines = t.lines[1:]
	if at, found := strings.CutPrefix(strings.TrimSpace(line), "# at "); found {
		time.Sleep(time.Until(must(time.Parse("2006-01-02 15:04 -0700", at))))
	}
	return copy(p, line), nil
}
