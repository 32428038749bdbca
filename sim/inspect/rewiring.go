package inspect

import (
	"slices"

	"heaplab/sim/event"
)

// A Rewiring is a variable or field that has come to refer to something else.
type Rewiring struct {
	Place    string   // "cart", "order.next"
	Was, Now event.ID // 0 for null
}

// Rewirings compares two frames of one run. It knows only of the objects that they draw singly.
func Rewirings(before, after *Frame) (changes []Rewiring) {
	earlier := slices.Concat(before.Roots, before.Unset)
	for _, root := range slices.Concat(after.Roots, after.Unset) {
		i := slices.IndexFunc(earlier, func(old Root) bool {
			return old.Kind == root.Kind && old.Name == root.Name && old.Owner == root.Owner && old.Thread == root.Thread && old.Depth == root.Depth
		})
		if i >= 0 && root.Java != "" && earlier[i].Target != root.Target {
			changes = append(changes, Rewiring{root.Java, earlier[i].Target, root.Target})
		}
	}
	for object := range after.Objects() {
		old := before.Object(object.ID)
		if old == nil || object.Name == "" || len(old.Fields) != len(object.Fields) {
			continue
		}
		for i, field := range object.Fields {
			if was := old.Fields[i].Target; field.Assignable && was != field.Target && (field.Target != 0 || field.Value == "null") {
				if field.Name[0] != '[' {
					field.Name = "." + field.Name
				}
				changes = append(changes, Rewiring{object.Name + field.Name, was, field.Target})
			}
		}
	}
	return changes
}
