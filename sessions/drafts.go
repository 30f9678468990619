package sessions

import (
	"encoding/json"
	"time"
)

// draftLife is how long a draft can be picked up.
const draftLife = 24 * time.Hour

// NewDraftID reserves an ID for Change.KeepDraft.
func (s *Session) NewDraftID() ID { return s.store.newID() }

// Draft decodes one of the member's own drafts into body, unless it has expired.
func (s *Session) Draft(id ID, body any) (found bool, err error) {
	data, found, err := first(s.store.readers, scanValue[[]byte],
		`SELECT body FROM drafts WHERE id = ? AND member = ? AND id >= ?`, id, s.member.row, idAt(time.Now().Add(-draftLife)))
	if !found {
		return false, err
	}
	return true, json.Unmarshal(data, body)
}

// KeepDraft stores, as JSON, what a button needs and its custom ID cannot hold.
func (c *Change) KeepDraft(id ID, body any) {
	data, err := json.Marshal(body)
	if err != nil {
		c.err = err
	}
	c.step(func(t *tx) { t.exec(`REPLACE INTO drafts VALUES (?, ?, ?)`, id, t.member, data) })
}

// DropDraft deletes a draft that has served.
func (c *Change) DropDraft(id ID) {
	c.step(func(t *tx) { t.exec(`DELETE FROM drafts WHERE id = ? AND member = ?`, id, t.member) })
}
