package bot

import (
	"fmt"
	"strconv"
)

// A page is one of several, counted from 0.
type page struct{ index, of int }

// pageOf returns the wanted page of a list, or the nearest that there still is.
func pageOf[T any](list []T, size, wanted int) ([]T, page) {
	p := page{of: max((len(list)+size-1)/size, 1)}
	p.index = max(min(wanted, p.of-1), 0)
	return list[p.index*size : min((p.index+1)*size, len(list))], p
}

// caption is empty if there is only one page.
func (p page) caption() string {
	if p.of == 1 {
		return ""
	}
	return fmt.Sprintf("Page %d of %d", p.index+1, p.of)
}

func (p page) buttons(control string, a args) (buttons []button) {
	if p.index > 0 {
		buttons = append(buttons, button{label: "Previous page", id: link(control, a.with("page", strconv.Itoa(p.index-1)))})
	}
	if p.index < p.of-1 {
		buttons = append(buttons, button{label: "Next page", id: link(control, a.with("page", strconv.Itoa(p.index+1)))})
	}
	return buttons
}
