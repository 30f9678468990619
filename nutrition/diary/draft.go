package diary

import (
	"bytes"
	"compress/flate"
	"encoding/gob"
	"encoding/json"
	"errors"
)

// MarshalJSON writes the contents as one compressed string. Rows repeat
// themselves so much that this is a small fraction of their plain JSON.
func (c Contents) MarshalJSON() ([]byte, error) {
	var packed bytes.Buffer
	w, err := flate.NewWriter(&packed, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(gob.NewEncoder(w).Encode(c), w.Close()); err != nil {
		return nil, err
	}
	return json.Marshal(packed.Bytes())
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *Contents) UnmarshalJSON(data []byte) error {
	var packed []byte
	if err := json.Unmarshal(data, &packed); err != nil || packed == nil {
		return err
	}
	*c = Contents{}
	return gob.NewDecoder(flate.NewReader(bytes.NewReader(packed))).Decode(c)
}
