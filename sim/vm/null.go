package vm

import (
	"fmt"
	"slices"
	"strings"

	"heaplab/sim/class"
)

// explainNull words a NullPointerException as JDK 14 and later do: what could not be done, and
// which expression was null. Like javac's default output, it has no names for local variables.
func explainNull(r *routine, at int) string {
	e := nullExplainer{r, stackMaps(r.Method, r.code)}
	in := &r.code.Instrs[at]
	source := e.producer(at, e.maps[at].top-in.Pops())
	expression := e.expression(source, maxNullDetail)
	switch {
	case expression == "":
		return failedAction(in)
	case r.code.Instrs[source].Method != nil:
		return fmt.Sprintf("%s because the return value of \"%s\" is null", failedAction(in), expression)
	}
	return fmt.Sprintf("%s because \"%s\" is null", failedAction(in), expression)
}

const maxNullDetail = 5

func failedAction(in *class.Instr) string {
	elements := in.Kind.String()
	switch in.Kind {
	case class.Reference:
		elements = "object"
	case class.Byte, class.Boolean:
		elements = "byte/boolean"
	}
	switch in.Op {
	case class.GetField:
		return `Cannot read field "` + in.Field.Name + `"`
	case class.PutField:
		return `Cannot assign field "` + in.Field.Name + `"`
	case class.ArrayLength:
		return "Cannot read the array length"
	case class.ArrayLoad:
		return "Cannot load from " + elements + " array"
	case class.ArrayStore:
		return "Cannot store to " + elements + " array"
	case class.Throw:
		return "Cannot throw exception"
	case class.MonitorEnter, class.MonitorExit:
		return "Cannot enter synchronized block"
	}
	return `Cannot invoke "` + signature(in.Method) + `"`
}

type nullExplainer struct {
	*routine
	maps []stackMap
}

// producer returns the instruction that pushed a register's value, or -1 if that depends on the path taken.
func (e nullExplainer) producer(at, register int) int {
	for i := at - 1; i >= 0; i-- {
		in, first := &e.code.Instrs[i], e.maps[i].top-e.code.Instrs[i].Pops()
		switch {
		case e.maps[i].top == 0 || !in.FallsThrough() || first > register || in.Op == class.CheckCast:
		case in.Shuffle() != nil:
			register = first + in.Shuffle()[register-first]
		case e.joinsAt(i + 1):
			return -1
		default:
			return i
		}
	}
	return -1
}

func (e nullExplainer) joinsAt(at int) bool {
	return slices.ContainsFunc(e.code.Instrs, func(in class.Instr) bool { return slices.Contains(in.Targets(), at) })
}

// expression spells the value that an instruction pushed, or returns "".
func (e nullExplainer) expression(at, detail int) string {
	if at < 0 || detail == 0 {
		return ""
	}
	in := &e.code.Instrs[at]
	operand := func(i int) string { return e.expression(e.producer(at, e.maps[at].top-in.Pops()+i), detail-1) }
	switch in.Op {
	case class.Const:
		if in.Kind == class.Reference {
			return "null"
		}
		return fmt.Sprint(in.Value)
	case class.Load:
		return e.variable(in.Slot, at)
	case class.GetStatic:
		return shortName(in.Field.Owner.Name) + "." + in.Field.Name
	case class.GetField:
		return strings.TrimPrefix(operand(0)+"."+in.Field.Name, ".")
	case class.ArrayLoad:
		array, index := operand(0), operand(1)
		return orEllipsis(array) + "[" + orEllipsis(index) + "]"
	case class.InvokeStatic, class.InvokeSpecial, class.InvokeVirtual:
		return signature(in.Method)
	}
	return ""
}

func (e nullExplainer) variable(slot, at int) string {
	if name := localAt(e.code, slot, at).Name; name == "this" || name != "" && e.Owner.Library {
		return name
	}
	overwritten := slices.ContainsFunc(e.code.Instrs[:at], func(in class.Instr) bool { return in.Op == class.Store && in.Slot == slot })
	next := int(fromBool(!e.Flags.Has(class.Static)))
	for i, kind := range e.Params {
		if next == slot && !overwritten {
			return fmt.Sprintf("<parameter%d>", i+1)
		}
		next += kind.Slots()
	}
	return fmt.Sprintf("<local%d>", slot)
}

func orEllipsis(expression string) string {
	if expression == "" {
		return "..."
	}
	return expression
}

// signature spells a method as "java.util.List.add(int, Object)".
func signature(method *class.Method) string {
	var params []string
	for _, descriptor := range method.ParamDescriptors() {
		params = append(params, shortName(class.TypeName(descriptor)))
	}
	return shortName(method.Owner.Name) + "." + method.Name + "(" + strings.Join(params, ", ") + ")"
}

func shortName(name string) string {
	if element := strings.TrimRight(name, "[]"); element == "java.lang.Object" || element == stringClass {
		return strings.TrimPrefix(name, "java.lang.")
	}
	return name
}
