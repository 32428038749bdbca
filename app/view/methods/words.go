package methods

import (
	"cmp"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/inspect"
	"heaplab/sim/vm"
)

func (v View) loaderName(loader inspect.Loader) string {
	switch loader.Slot {
	case vm.BootLoader:
		return v.Lang.Say("Bootstrap", "启动类加载器")
	case vm.AppLoader:
		return v.Lang.Say("Application", "应用类加载器")
	}
	return cmp.Or(loader.Object.Class, v.Lang.Say("A loader", "类加载器"))
}

func (v View) classCount(count int) string {
	if count == 1 {
		return v.Lang.Say("1 class", "1 个类")
	}
	return v.Lang.Say("{1} classes", "{1}个类", text.Number(count))
}

// holding names where the path to a loader starts, and says how it ends, longest wording first.
func (v View) holding(loader inspect.Loader) (start string, ending []string) {
	say := v.Lang.Say
	start = cmp.Or(loader.Root, "JDK")
	if loader.Thread {
		start = say("thread {1}", "线程{1}", loader.Root)
	}
	switch loader.Way {
	case inspect.ForGood:
		return "JVM", []string{say("for good", "永不卸载")}
	case inspect.Unheld:
		return say("nothing", "无人引用"), nil
	case inspect.ByRunning:
		return say("a stack", "线程栈"), []string{say("its code is running", "它的代码正在运行"), say("running", "运行中")}
	case inspect.ByInstance:
		return start, []string{say("through an instance", "经由一个实例"), say("instance", "实例")}
	case inspect.ByClass:
		return start, []string{say("through a Class object", "经由 Class 对象"), "Class"}
	}
	return start, []string{say("holds the loader", "引用着加载器"), say("loader", "加载器")}
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	for _, loader := range v.area().Loaders {
		if loaderKey(loader) == target.Key {
			return v.explainLoader(loader)
		}
		for _, class := range loader.Listed {
			if classKey(loader, class) == target.Key {
				return v.explainClass(class)
			}
		}
	}
	return v.explainArea()
}

// Describe implements picture.View.
func (v View) Describe() []string {
	paragraphs := []string{v.explainArea().String()}
	for _, loader := range v.area().Loaders {
		paragraphs = append(paragraphs, v.explainLoader(loader).String())
	}
	if _, class, _ := v.opened(); class != nil {
		paragraphs = append(paragraphs, v.explainClass(*class).String())
	}
	return paragraphs
}

func (v View) explainArea() text.Rich {
	rich, area := v.Lang.Rich, v.area()
	used, committed := text.Sizes(area.Used, area.Committed)
	sentences := []text.Rich{rich(
		"{1} has {2} of metadata in {3} of committed memory, and asks for a collection at {4}.",
		"{1}里有{2}元数据，已提交内存{3}，达到{4}时会触发一次收集。", v.name(), used, committed, text.Size(area.Threshold))}
	if area.Max == 0 {
		sentences = append(sentences, rich("It has no limit but the machine's memory.", "除了机器的内存，它没有上限。"))
	} else {
		sentences = append(sentences, rich("It may not pass {1}.", "它不能超过{1}。", text.Size(area.Max)))
	}
	if area.ClassSpaceMax > 0 {
		sentences = append(sentences, rich("Its class space has {1} of at most {2}.", "其中压缩类空间占{1}，最多{2}。", text.Size(area.ClassSpace), text.Size(area.ClassSpaceMax)))
	}
	return v.Lang.Sentences(append(sentences, rich("Unloaded so far: {1}.", "至今已卸载{1}。", v.classCount(area.Unloaded)))...)
}

func (v View) explainLoader(loader inspect.Loader) text.Rich {
	name := text.Code(v.loaderName(loader))
	if loader.Loaders > 1 {
		name = v.Lang.Rich("{1} loaders of class {2}", "{1}个{2}加载器", text.Number(loader.Loaders), name)
	}
	share := v.Lang.Rich("{1}: {2} in {3}, out of {4} taken.", "{1}：{2}，用了{3}，领取了{4}。",
		name, v.classCount(loader.Classes), text.Size(loader.Used), text.Size(loader.Capacity))
	if v.HideGarbage {
		return share
	}
	return v.Lang.Sentences(share, v.fate(loader))
}

func (v View) fate(loader inspect.Loader) text.Rich {
	rich := v.Lang.Rich
	start, _ := v.holding(loader)
	var why text.Rich
	switch loader.Way {
	case inspect.ForGood:
		if loader.Slot > vm.AppLoader {
			return rich("Class unloading is turned off, so its classes stay for good.", "类卸载已被关闭，它的类会一直留着。")
		}
		return rich("The JVM holds it, so its classes are never unloaded.", "JVM 一直持有它，所以它的类永远不会被卸载。")
	case inspect.Unheld:
		return rich("Nothing leads to the loader, a Class object or an instance, so the next collection of the whole heap can unload them.",
			"加载器、Class 对象和实例都已不可达，下一次整堆收集就能卸载这些类。")
	case inspect.ByRunning:
		return rich("A thread is running one of its methods, which keeps all its classes.", "有线程正在执行它的方法，所以它的所有类都不能卸载。")
	case inspect.ByInstance:
		why = rich("{1} leads to an instance, and an instance keeps its class and that class's loader.", "{1}引用着一个实例，而实例会拉住它的类和类加载器。", text.Code(start))
	case inspect.ByClass:
		why = rich("{1} leads to a Class object, which keeps its loader.", "{1}引用着一个 Class 对象，而 Class 对象会拉住它的加载器。", text.Code(start))
	default:
		why = rich("{1} leads to the loader, which keeps every class that it has defined.", "{1}引用着加载器，而加载器会拉住它定义过的每一个类。", text.Code(start))
	}
	if loader.Soft {
		return v.Lang.Sentences(why, rich("The path is only a soft one.", "这条路径只是软引用。"))
	}
	return why
}

func (v View) explainClass(class inspect.Class) text.Rich {
	rich, size := v.Lang.Rich, class.Size
	sentences := []text.Rich{rich(
		"{1} has {2} of metadata: {3} of methods, {4} of constant pool, and {5} of layout and tables.",
		"{1}的元数据共{2}：方法{3}，常量池{4}，布局和方法表{5}。",
		text.Code(class.Name), text.Size(size.Total()), text.Size(size.Methods), text.Size(size.Pool), text.Size(size.Class+size.Fields))}
	if class.Mirror.ID != 0 && !v.HideGarbage {
		sentences = append(sentences, rich("Its static fields are not among that, but in its Class object, in {1}.",
			"静态字段不在其中，而在它的 Class 对象里，位于{1}。", v.Lang.Space(class.Mirror.Space)))
	}
	var fields, constants []text.Rich
	for _, field := range class.Statics {
		fields = append(fields, text.Code(spellField(field)))
	}
	for _, constant := range mostTelling(class.Constants, min(len(class.Constants), 4)) {
		constants = append(constants, text.Code(spell(constant)))
	}
	if len(fields) > 0 {
		sentences = append(sentences, rich("They are {1}.", "它们是{1}。", v.Lang.List(fields...)))
	}
	return v.Lang.Sentences(append(sentences, rich("The pool has {1} entries, such as {2}.", "常量池有{1}项，例如{2}。", class.PoolSize, v.Lang.List(constants...)))...)
}
