package check

import (
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (c *classInfo) checkComponents() {
	reserved := strings.Fields("clone finalize getClass hashCode notify notifyAll toString wait")
	for _, component := range c.decl.Components {
		if component.Flags != 0 {
			c.body.errorf(component.Pos(), "record.cant.declare.field.modifiers", "record components cannot have modifiers")
		} else if slices.Contains(reserved, component.Name) {
			c.body.errorf(component.Pos(), "illegal.record.component.name", "illegal record component name %s", component.Name)
		}
	}
}

func (m *methodInfo) checkRecordMember() {
	e, c := m.env, m.env.class
	if !c.flags.Has(types.Record) || !m.decl.HasBody {
		return
	}
	call, component := explicitConstructorCall(m.decl.Body()), c.componentOf(m.Method)
	sameName := func(a, b *syntax.VarDecl) bool { return a.Name == b.Name }
	switch constructor := m.Name == class.Constructor; {
	case constructor && !c.isCanonical(m.Method) && (call == nil || call.Super):
		e.errorf(m.pos, "first.statement.must.be.call.to.another.constructor",
			"constructor is not canonical, so its first statement must invoke another constructor of class %s", c.Class)
	case constructor && c.isCanonical(m.Method) &&
		(call != nil || accessRank(m.Flags) < accessRank(c.flags) || len(m.Throws) > 0 || !slices.EqualFunc(m.params, c.decl.Components, sameName)):
		e.errorf(m.pos, "invalid.canonical.constructor.in.record", "invalid canonical constructor in record %s", c.Class)
	case component != nil && (m.Flags&(types.Public|types.Static) != types.Public || len(m.Throws) > 0 || !types.Same(m.Result, component.Type)):
		e.errorf(m.pos, "invalid.accessor.method.in.record", "invalid accessor method in record %s", c.Class)
	}
}

// componentOf returns the component of a record that a method is the accessor of, or nil.
func (c *classInfo) componentOf(m *types.Method) *types.Field {
	if f := c.field(m.Name); f != nil && c.flags.Has(types.Record) && !f.Flags.Has(types.Static) && len(m.Params) == 0 {
		return f
	}
	return nil
}
