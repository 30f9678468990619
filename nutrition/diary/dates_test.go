package diary

import "testing"

func TestDateSpellings(t *testing.T) {
	for _, text := range []string{
		"2024-02-29", "2024/2/29", "20240229", "2024-02-29T23:30:00-07:00", "2024-02-29 7:05 PM", "45351", "45351.99",
		"29/02/2024", "2/29/24", "29.02.2024 18h30", "29-Feb-24", "Thursday, February 29th, 2024 at 7:05",
		"jeu. 29 févr. 2024", "2024 Feb 29", "2024年2月29日", " ２０２４-02-29 ",
	} {
		if got, doubt := parseDate(text, serialDay1900).in(0); got != day("2024-02-29") || doubt {
			t.Errorf("%q gave %v, in doubt: %v", text, got, doubt)
		}
	}
	for _, text := range []string{"", "2025-02-29", "13/13/2025", "29 Feb", "Feb 2024", "Monday", "12", "1/2/202", "3 jui 2025", "99999999999/1/2025"} {
		if got := parseDate(text, serialDay1900); got.readable() {
			t.Errorf("%q gave %v", text, got.date)
		}
	}
}

func TestDayAndMonth(t *testing.T) {
	file := func(first, second string) string {
		return lines("Date,Food,Calories", first+",Fig,40", second+",Fig,40")
	}
	fig := func(date string) string { return date + " Fig 40 ?/?/?" }

	expect(t, mustRead(t, file("3/4/2025", "13/4/2025")), fig("2025-04-03"), fig("2025-04-13"))
	expect(t, mustRead(t, file("3/4/2025", "4/13/2025")), fig("2025-03-04"), fig("2025-04-13"))
	expect(t, mustRead(t, file("3/3/2025", "4/4/2025")), fig("2025-03-03"), fig("2025-04-04"))

	c := mustRead(t, file("2025-05-06", "Thu 03/04/2025 08:00"))
	if !c.Ambiguous || c.Example != "03/04/2025" {
		t.Fatalf("ambiguous %v, example %q", c.Ambiguous, c.Example)
	}
	expect(t, c.Settle(true), fig("2025-05-06"), fig("2025-04-03"))
	expect(t, c.Settle(false), fig("2025-05-06"), fig("2025-03-04"))

	if !mustRead(t, file("13/4/2025", "4/13/2025")+"3/4/2025,Fig,40").Ambiguous {
		t.Error("a file with both orders was guessed at")
	}
}
