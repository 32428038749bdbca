package narrate

import (
	"cmp"

	"heaplab/app/text"
	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

// An executed narrates one bytecode instruction, from the frames before and after it.
type executed struct {
	narrator
	*timeline.Instruction
	did class.Listed
}

func (n narrator) instruction(in *timeline.Instruction) Narration {
	e := executed{n, in, in.Before.Instruction()}
	switch {
	case in.Birth != 0:
		return e.birth()
	case e.did.Op == class.Return: // perhaps to the JDK, which has called the program again
		return e.returned()
	case in.After.Depth > in.Before.Depth:
		return e.entered()
	}
	what, why := e.effect()
	return Narration{n.Rich("{1} {2}.", "{1}{2}。", text.Code(e.did.Mnemonic), what), why, Running}
}

func (e executed) entered() Narration {
	name := text.Code(e.After.Name())
	why := e.Rich("It has its own variables, operand stack and program counter. The caller's counter waits at {1}.",
		"它有自己的局部变量表、操作数栈和执行位置；调用者停在偏移{1}处等它返回。", e.did.Offset)
	switch {
	case e.After.Method == class.Initializer:
		return Narration{e.Rich("Class {1} is initialised first.", "先初始化{1}类。", text.Code(e.After.Class)),
			e.Rich("This is its first use, so {1} waits while its static fields are set.", "这是第一次用到它，{1}要等它的静态字段赋值完毕。", text.Code(e.did.Mnemonic)), Running}
	case e.After.Constructor:
		why = e.Rich("A constructor is a method like any other. It finds the new object in slot 0, as {1}.", "构造方法也是普通的方法，新对象就在 0 号槽位，也就是{1}。", text.Code("this"))
	case e.did.Pops > 0 && e.After.Depth == e.Before.Depth+1:
		why = e.Rich("The arguments left the caller's operand stack, and are the new frame's first variables.", "实参从调用者的操作数栈弹出，成为新栈帧最前面的局部变量。")
	}
	return Narration{e.Rich("{1} pushed a frame for {2}.", "{1}为{2}压入了一个栈帧。", text.Code(e.did.Mnemonic), name), why, Running}
}

func (e executed) returned() Narration {
	why := e.Rich("Its variables went with it, at once and with no collector.", "它的局部变量随之消失，用不着垃圾收集器。")
	if e.did.Pops > 0 && e.After.Depth == e.Before.Depth-1 {
		why = e.Sentences(why, e.Rich("The result, {1}, is on the caller's operand stack.", "返回值{1}留在调用者的操作数栈上。", e.top(e.After)))
	}
	return Narration{e.Rich("{1} popped the frame of {2}.", "{1}弹出了{2}的栈帧。", text.Code(e.did.Mnemonic), text.Code(e.Before.Name())), why, Running}
}

func (e executed) effect() (what, why text.Rich) {
	result, taken, member := e.top(e.After), e.top(e.Before), text.Code(e.did.Member)
	switch e.did.Op {
	case class.Const, class.ConstString, class.ConstClass:
		return e.Rich("pushed {1}", "把{1}压入操作数栈", result), e.Rich("A constant comes with the method's code.", "常量来自方法的代码。")
	case class.Load:
		return e.Rich("pushed {1}", "把{1}压入操作数栈", result), e.Rich("That is a copy of what {1} holds.", "这是{1}中内容的副本。", e.variable(e.Before))
	case class.Store:
		return e.Rich("popped {1} into {2}", "弹出{1}，存入{2}", taken, e.variable(e.After)), e.stored()
	case class.Increment:
		return e.Rich("made {1} {2}", "把{1}改为{2}", e.variable(e.After), e.value(e.After.Local(e.did.Slot))),
			e.Rich("It works on the slot itself, without the operand stack.", "它直接修改槽位，不经过操作数栈。")
	case class.Pop, class.Pop2:
		return e.Rich("threw away {1}", "丢弃了{1}", taken), nil
	case class.Dup, class.DupX1, class.DupX2, class.Dup2, class.Dup2X1, class.Dup2X2, class.Swap:
		return e.Rich("copied {1}", "复制了{1}", taken), e.Rich("An instruction uses up its operands, and this one is needed twice.", "指令会消耗操作数，而这个值要用两次。")
	case class.If, class.IfCompare, class.Goto, class.Switch:
		return e.jumped()
	case class.GetField, class.GetStatic:
		return e.Rich("read {1} from the field {2}", "从字段{2}读出{1}", result, member), e.fieldsAreOnTheHeap()
	case class.PutField, class.PutStatic:
		return e.Rich("wrote {1} to the field {2}", "把{1}写入字段{2}", taken, member), e.fieldsAreOnTheHeap()
	case class.ArrayStore:
		return e.Rich("wrote {1} to the array", "把{1}写入数组", taken), e.Rich("An array's elements are on the heap.", "数组元素都在堆上。")
	case class.InvokeStatic, class.InvokeSpecial, class.InvokeVirtual:
		return e.Rich("ran {1}", "执行了{1}", text.Code(e.did.Member+"()")), e.Rich("That is not the program's own code, so it is stepped over.", "这不是程序自己的代码，所以一步跳过。")
	case class.New:
		return e.Rich("pushed {1}", "把{1}压入操作数栈", result), e.Rich("The object is on the heap. No constructor has run yet.", "对象本身在堆上，此时构造方法还没有执行。")
	case class.NewArray:
		return e.Rich("pushed {1}", "把{1}压入操作数栈", result), e.Rich("The array is on the heap, and needs no constructor.", "数组本身在堆上，不需要构造方法。")
	case class.CheckCast:
		return e.Rich("found that the cast to {1} is allowed", "确认可以转换为{1}", member), nil
	case class.MonitorEnter:
		return e.Rich("took the object's lock", "获得了对象的锁"), nil
	case class.MonitorExit:
		return e.Rich("gave up the object's lock", "释放了对象的锁"), nil
	}
	return e.Rich("popped {1}, and pushed {2}", "弹出{1}，压入{2}", e.consumed(), result), e.Rich("The operand stack is where a method works things out.", "方法的运算都在操作数栈上进行。")
}

func (e executed) jumped() (what, why text.Rich) {
	if e.did.Pops > 0 {
		why = e.Rich("It tested {1}.", "它检查的是{1}。", e.consumed())
	}
	if e.After.At == e.Before.At+1 {
		return e.Rich("did not jump", "没有跳转"), why
	}
	return e.Rich("set the program counter to {1}", "把程序计数器改为{1}", e.After.Instruction().Offset), why
}

func (e executed) stored() text.Rich {
	if e.did.Mnemonic[0] == 'a' {
		return e.Rich("The slot holds only the reference. Objects stay on the heap.", "槽位里只有引用，对象留在堆上。")
	}
	return e.Rich("The value itself is in the frame.", "这个值本身就存放在栈帧里。")
}

func (e executed) fieldsAreOnTheHeap() text.Rich {
	if e.did.Op == class.GetStatic || e.did.Op == class.PutStatic {
		return e.Rich("A static field is in its class's {1} object, on the heap.", "静态字段位于所属类的{1}对象中，在堆上。", text.Code("Class"))
	}
	return e.Rich("A field is part of its object, on the heap.", "字段是对象的一部分，在堆上。")
}

func (e executed) variable(frame *inspect.StackFrame) text.Rich {
	if name := frame.Local(e.did.Slot).Name; name != "" {
		return e.Rich("slot {1} ({2})", "{1}号槽位（{2}）", e.did.Slot, text.Code(name))
	}
	return e.Rich("slot {1}", "{1}号槽位", e.did.Slot)
}

func (e executed) top(frame *inspect.StackFrame) text.Rich {
	if len(frame.Operands) == 0 {
		return e.value(inspect.Slot{})
	}
	return e.value(frame.Operands[len(frame.Operands)-1])
}

// consumed lists the operands that the instruction took.
func (e executed) consumed() text.Rich {
	var values []text.Rich
	slots := 0
	for i := len(e.Before.Operands) - 1; i >= 0 && slots < e.did.Pops; i-- {
		slots += e.Before.Operands[i].Kind.Slots()
		values = append([]text.Rich{e.value(e.Before.Operands[i])}, values...)
	}
	return e.List(values...)
}

func (e executed) value(slot inspect.Slot) text.Rich {
	switch {
	case slot.Target.ID != 0:
		return e.Rich("a reference to the {1}", "指向{1}的引用", text.Code(cmp.Or(slot.Target.Class, "Object")))
	case slot.Value != "":
		return text.Code(slot.Value)
	}
	return e.Rich("a value", "一个值")
}

func (e executed) birth() Narration {
	name, size := text.Code(e.Newborn.Class), text.Size(e.Newborn.Size)
	step := func(english, chinese string, why text.Rich) Narration {
		return Narration{e.Rich("{1}, part {2} of 4: {3}.", "{1}的第{2}步（共 4 步）：{3}。",
			text.Code(e.After.Instruction().Mnemonic), int(e.Birth), e.Say(english, chinese)), why, Running}
	}
	switch e.Birth {
	case event.ClassChecked:
		return step("check the class", "类加载检查", e.Rich("{1} is loaded and initialised, so the object's size is known: {2}.", "{1}已加载并初始化，对象的大小也就确定了：{2}。", name, size))
	case event.RoomFound:
		why := e.Rich("The object gets {1} of the heap.", "对象在堆上得到{1}。", size)
		if made, ok := lastOf[event.Allocated](e.Events); ok && made.ID == e.Newborn.ID {
			why = e.placement(made)
		}
		return step("find room", "分配内存", why)
	case event.Zeroed:
		return step("write zeros", "初始化零值", e.Rich("Whatever was there is wiped. That is why a field starts as 0, false or null.", "内存里原有的内容被清零，所以字段的默认值是 0、false 或 null。"))
	}
	return step("write the header", "设置对象头", e.Rich("Its {1} bytes say that this is a {2}, unlocked and of age 0.",
		"这{1}个字节记下：它是{2}，未加锁，年龄为 0。", e.Frame.Layout.HeaderSize, name))
}
