package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"clubfuel/bot"
	"clubfuel/bot/terminal"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

func installFoods(c config, patterns []string) error {
	var workbooks []string
	for _, pattern := range patterns {
		// Windows leaves *.xlsx for the program to expand.
		matches, _ := filepath.Glob(pattern)
		if len(matches) == 0 {
			matches = []string{pattern}
		}
		workbooks = append(workbooks, matches...)
	}
	if err := foods.Install(c.foodsFile(), workbooks, os.Stdout); err != nil {
		return err
	}
	fmt.Println("If the bot is running, restart it to use these foods.")
	return nil
}

// A logged line is right within either margin.
const (
	marginPercent  = 25 * nutrition.One
	marginCalories = 20 * nutrition.One
)

type verdict string

const (
	right verdict = "right"
	wrong verdict = "wrong"
	asked verdict = "asked"
)

// scoreFoods types each line into /add, as a new member with no history.
func scoreFoods(ctx context.Context, c config, file string) error {
	cases, err := readCases(file)
	if err != nil {
		return err
	}
	return practise(c, terminal.New(terminal.Config{}), func(b *bot.Bot, store *sessions.Store) error {
		counts := map[verdict]int{}
		for i, meal := range cases {
			v, logged, err := meal.score(ctx, b, store, strconv.Itoa(i+1))
			if err != nil {
				return err
			}
			if counts[v]++; v != right {
				fmt.Printf("%s  %s: expected %s, logged %s\n", v, meal.typed, meal.calories.Calories(), logged.Calories())
			}
		}
		for _, v := range []verdict{right, wrong, asked} {
			fmt.Printf("%s: %d of %d (%.1f%%)\n", v, counts[v], len(cases), 100*float64(counts[v])/float64(len(cases)))
		}
		return nil
	})
}

type mealCase struct {
	typed    string
	calories nutrition.Amount
}

func readCases(file string) (cases []mealCase, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff")))
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	for i, row := range rows {
		if len(row) < 2 {
			return nil, fmt.Errorf("%s, row %d: expected typed,calories separated by a comma", file, i+1)
		}
		calories, err := nutrition.Parse(row[1], nutrition.Calories)
		if err == nil {
			cases = append(cases, mealCase{row[0], calories})
		} else if i > 0 { // the first may be a header
			return nil, fmt.Errorf("%s, row %d: calories %w", file, i+1, err)
		}
	}
	if len(cases) == 0 {
		return nil, errors.New(file + " has no rows of typed,calories")
	}
	return cases, nil
}

func (m mealCase) score(ctx context.Context, b *bot.Bot, store *sessions.Store, user string) (verdict, nutrition.Amount, error) {
	response := b.Handle(ctx, &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, GuildID: terminal.Guild,
		Member: &discordgo.Member{User: &discordgo.User{ID: user}},
		Data: discordgo.ApplicationCommandInteractionData{Name: "add", Options: []*discordgo.ApplicationCommandInteractionDataOption{
			{Name: "food", Type: discordgo.ApplicationCommandOptionString, Value: m.typed},
		}},
	})
	session, err := store.Lock(sessions.Key{Guild: terminal.Guild, User: user}, "")
	if err != nil {
		return "", 0, err
	}
	defer session.Unlock()
	entries, err := session.Diary()
	var logged nutrition.Amount
	for _, e := range entries {
		logged += e.Calories
	}
	switch off := max(logged-m.calories, m.calories-logged); {
	case len(entries) == 0 || strings.Contains(response.Data.Embeds[0].Description, "**Not logged"):
		return asked, logged, err
	case off <= max(marginCalories, m.calories.Percent(marginPercent)):
		return right, logged, err
	}
	return wrong, logged, err
}
