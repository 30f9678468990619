package sessions

import (
	"database/sql"
	"maps"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

// A Club is one server's settings. Any may be empty.
type Club struct {
	Channel string // the staff channel
	Role    string // the staff role
	Zone    string
	// Audience lists the roles and people outside staff that a manager has
	// accepted as readers of the channel.
	Audience []string
	Board    Board
}

// A Board says where the club's board was last posted.
type Board struct {
	Channel string
	Message string // empty until Discord has confirmed the post
	Nonce   string // stored before posting, so that a retry cannot post twice
	Day     nutrition.Date
}

func (s *Store) loadClubs() error {
	s.clubs = map[string]Club{}
	return s.readers.each(func(rows *sql.Rows) error {
		var guild, audience string
		var c Club
		err := rows.Scan(&guild, &c.Channel, &c.Role, &c.Zone, &audience,
			&c.Board.Channel, &c.Board.Message, &c.Board.Nonce, &c.Board.Day)
		c.Audience = strings.Fields(audience)
		s.clubs[guild] = c
		return err
	}, `SELECT guild, channel, role, zone, audience, board_channel, board_message, board_nonce, board_day FROM clubs`)
}

// Club returns a server's settings, from memory.
func (s *Store) Club(guild string) Club {
	s.clubsMu.RLock()
	defer s.clubsMu.RUnlock()
	return s.clubs[guild]
}

// Guilds lists the servers that have settings.
func (s *Store) Guilds() []string {
	s.clubsMu.RLock()
	defer s.clubsMu.RUnlock()
	return slices.Collect(maps.Keys(s.clubs))
}

// UpdateClub stores what update makes of a server's settings. The interaction
// counts once; it is empty for the bot's own updates.
func (s *Store) UpdateClub(guild, interaction string, update func(*Club)) error {
	s.clubWrites.Lock()
	defer s.clubWrites.Unlock()
	c := s.Club(guild)
	update(&c)
	err := s.writer.write(func(t *tx) {
		t.claim(interaction, s.newID())
		t.exec(`REPLACE INTO clubs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`, guild, c.Channel, c.Role, c.Zone,
			strings.Join(c.Audience, " "), c.Board.Channel, c.Board.Message, c.Board.Nonce, c.Board.Day)
	})
	if err != nil {
		return err
	}
	s.clubsMu.Lock()
	defer s.clubsMu.Unlock()
	s.clubs[guild] = c
	return nil
}
