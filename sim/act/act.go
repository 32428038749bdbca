// Package act runs what a learner does to a program that is standing still.
//
// An act is one Java statement, such as "cache.photo = null;". Dragging an arrow on the canvas
// only writes such a statement. It names objects as the program would, by a path from a variable,
// so a learner can do nothing that a program could not: in particular, not touch garbage.
//
// The paths are followed on the heap as it is, and what remains (allocating, calling, storing)
// becomes a tiny method that the VM runs like any other, through the same barriers.
package act

import (
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/java/syntax"
	"heaplab/sim/vm"
)

// A Refusal says why a statement cannot be run.
type Refusal struct {
	Reason Reason
	Name   string // what it is about
}

// A Reason is a kind of Refusal.
type Reason string

// The reasons.
const (
	NotUnderstood Reason = "not understood" // it is no assignment, declaration or call that an act can be
	UnknownName   Reason = "unknown name"   // of a variable, class, field or element
	CompiledAway  Reason = "compiled away"
	NameTaken     Reason = "name taken"
	NullOnTheWay  Reason = "null on the way"
	WrongType     Reason = "wrong type" // for the place of that name
	IsFinal       Reason = "final"
	NoSuchCall    Reason = "no such method or constructor"
	RunIsOver     Reason = "the run is over"
)

func (r *Refusal) Error() string { return strings.TrimSuffix(string(r.Reason)+": "+r.Name, ": ") }

func refuse(reason Reason, name string) { panic(&Refusal{reason, name}) }

// A Plan is a statement made ready for one moment of one run, or of its clones.
type Plan struct {
	// Collects says that the statement is System.gc(), which is for the machine to carry out.
	Collects bool

	statement string
	method    *class.Method
	args      []heap.Ref
	reads     []read
	natives   []native
}

// A read is one step along a path. Planning takes it without the collector's knowing, so Start takes it again.
type read struct {
	holder heap.Ref
	offset int
	weak   bool // out of a Reference
}

type native struct {
	method *class.Method
	body   vm.Native
}

// Prepare works out what a statement means now, and changes nothing. The error is a *Refusal.
func Prepare(v *vm.VM, statement string) (plan *Plan, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			refusal, ok := reason.(*Refusal)
			if !ok {
				panic(reason)
			}
			plan, err = nil, refusal
		}
	}()
	p := &planner{VM: v, plan: &Plan{statement: statement}}
	if _, isInput := Typed(statement); isInput {
		return p.plan, nil
	}
	p.statement(parse(statement))
	p.emit(class.Instr{Op: class.Return})

	code := &class.Code{Instrs: p.code, MaxLocals: len(p.plan.args)}
	p.plan.method = p.hiddenMethod(len(p.plan.args), 0)
	p.plan.method.Code = func() *class.Code { return code }
	return p.plan, nil
}

// Start has the VM run the statement next.
func (p *Plan) Start(v *vm.VM) {
	for _, n := range p.natives {
		v.Bind(n.method, n.body)
	}
	for _, r := range p.reads {
		holder := v.Forwarded(r.holder) // the read before may have moved it
		if object := v.LoadRef(holder, holder.Addr()+r.offset); r.weak {
			v.KeepAlive(object)
		}
	}
	args := slices.Clone(p.args)
	for i := range args {
		args[i] = v.Forwarded(args[i])
	}
	v.Visit(p.method, args, event.Acted{Statement: p.statement})
}

const maxStatement = 2000

func parse(statement string) syntax.Stmt {
	text := "class A { void a() { " + strings.TrimSuffix(strings.TrimSpace(statement), ";") + "\n; } }"
	file, errors := syntax.Parse(syntax.NewSource("", text), 21)
	if len(statement) > maxStatement || len(errors) > 0 || len(file.Classes) != 1 || len(file.Classes[0].Members) != 1 {
		refuse(NotUnderstood, "")
	}
	statements := file.Classes[0].Members[0].(*syntax.MethodDecl).Body().Stmts
	if len(statements) != 1 {
		refuse(NotUnderstood, "")
	}
	return statements[0]
}

type planner struct {
	*vm.VM
	plan *Plan
	code []class.Instr
}

func (p *planner) emit(instrs ...class.Instr) { p.code = append(p.code, instrs...) }

// hiddenMethod returns a static method that takes some objects, and that no stack trace shows.
func (p *planner) hiddenMethod(params int, flags class.Flags) *class.Method {
	return &class.Method{
		Owner: p.Program().Find("java.lang.Vm"), Name: "act", Flags: class.Static | class.Hidden | flags,
		Params: slices.Repeat([]class.Kind{class.Reference}, params),
	}
}

func (p *planner) statement(s syntax.Stmt) {
	if decl, ok := s.(*syntax.VarDecl); ok && decl.Init != nil {
		p.declare(decl)
		return
	}
	if s, ok := s.(*syntax.ExprStmt); ok {
		switch x := s.X.(type) {
		case *syntax.Assign:
			if x.Op == syntax.Set {
				p.assign(p.place(x.Target), x.Value)
				return
			}
		case *syntax.Call:
			if p.plan.Collects = spell(x) == "System.gc()"; !p.plan.Collects {
				p.call(x)
			}
			return
		case *syntax.New:
			p.value(x)
			return
		}
	}
	refuse(NotUnderstood, "")
}

func (p *planner) declare(decl *syntax.VarDecl) {
	if _, store := p.FindVariable(decl.Name); store != nil {
		refuse(NameTaken, decl.Name)
	}
	variable := vm.Declared{Name: decl.Name, Descriptor: "Ljava/lang/Object;"}
	if decl.Type != nil {
		variable.Descriptor = p.class(decl.Type).Descriptor()
	}
	p.assign(place{name: decl.Name, descriptor: variable.Descriptor, store: func(v *vm.VM, value heap.Ref) {
		v.Declared = append(v.Declared, vm.Declared{Name: variable.Name, Descriptor: variable.Descriptor, Value: value})
	}}, decl.Init)
}

func (p *planner) assign(to place, value syntax.Expr) {
	if to.name == "this" || to.field != nil && to.field.Flags.Has(class.Final) {
		refuse(IsFinal, to.name)
	}
	finish := class.Instr{Op: class.PutField, Field: to.field}
	switch {
	case to.store != nil:
		finish = class.Instr{Op: class.InvokeStatic, Method: p.hiddenMethod(1, class.Native)}
		p.plan.natives = append(p.plan.natives, native{finish.Method, func(c *vm.Call) { to.store(c.VM, c.Ref(0)) }})
	case to.field == nil:
		p.load(to.holder)
		p.emit(class.Instr{Op: class.Const, Kind: class.Int, Value: int64(to.index)})
		finish = class.Instr{Op: class.ArrayStore, Kind: class.Reference}
	case to.field.Flags.Has(class.Static):
		finish.Op = class.PutStatic
	default:
		p.load(to.holder)
	}
	if !fits(p.value(value), to.descriptor) {
		refuse(WrongType, to.name)
	}
	p.emit(finish)
}
