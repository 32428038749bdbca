import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/** Arguments: the file to write, then a release, a real JDK and the library's sources, for each release. */
public class Survey {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** The packages whose classes are listed by name. Of the others, only the package is. */
    static final String LISTED = "java\\.(io|math|net|text|time(\\.(format|temporal))?|nio(\\.(charset|channels|file))?"
            + "|lang(\\.(annotation|invoke|management|ref|reflect))?|util(\\.(concurrent.*|function|logging|regex|stream))?)";

    /** For each package or class, what it lacks, and in which releases. */
    static final Map<String, Map<String, Set<String>>> missing = new TreeMap<>();

    final String release;
    final Path home;
    final JavacTask real;
    final JavacTask ours;

    public static void main(String[] args) throws IOException {
        for (int i = 1; i < args.length; i += 3) new Survey(args[i], Path.of(args[i + 1]), Path.of(args[i + 2])).compare();
        List<String> lines = new ArrayList<>();
        missing.forEach((owner, names) -> {
            StringBuilder line = new StringBuilder(owner);
            names.forEach((name, releases) -> {
                line.append(' ').append(name);
                if (releases.size() < args.length / 3) line.append('@').append(String.join(",", releases));
            });
            lines.add(line.toString());
        });
        Files.write(Path.of(args[0]), lines);
    }

    Survey(String release, Path home, Path sources) throws IOException {
        this.release = release;
        this.home = home;
        real = task(null, null, Files.exists(runtimeJar()) ? options(runtimeJar()) : List.of());

        var problems = new DiagnosticCollector<JavaFileObject>();
        try (Stream<Path> files = Files.walk(sources)) {
            var units = JAVAC.getStandardFileManager(null, null, null).getJavaFileObjectsFromPaths(files.filter(Files::isRegularFile).toList());
            ours = task(problems, units, options(sources));
        }
        ours.analyze();
        var errors = problems.getDiagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
        errors.forEach(System.err::println);
        if (!errors.isEmpty()) System.exit(1);
    }

    Path runtimeJar() { return home.resolve("jre/lib/rt.jar"); }

    static List<String> options(Path boot) { return List.of("-source", "8", "-Xlint:-options", "-XDignore.symbol.file", "-bootclasspath", boot.toString()); }

    static JavacTask task(DiagnosticListener<JavaFileObject> listener, Iterable<? extends JavaFileObject> units, List<String> options) {
        return (JavacTask) JAVAC.getTask(null, null, listener, options, null, units);
    }

    void compare() throws IOException {
        for (String name : packages()) {
            boolean listed = name.matches(LISTED);
            if (!listed) lacks(name, "*");
            if (!listed && ours.getElements().getPackageElement(name) == null) continue;
            for (TypeElement type : ElementFilter.typesIn(real.getElements().getPackageElement(name).getEnclosedElements())) {
                if (isVisible(type) && !compareClass(type) && listed) lacks(name, type.getSimpleName().toString());
            }
        }
    }

    Set<String> packages() throws IOException {
        boolean modular = !Files.exists(runtimeJar());
        Path root = modular ? Path.of(java.net.URI.create("jrt:/")) : FileSystems.newFileSystem(runtimeJar()).getPath("/");
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".class") && file.getNameCount() > (modular ? 3 : 1))
                    .map(file -> file.subpath(modular ? 2 : 0, file.getNameCount() - 1).toString().replace('/', '.'))
                    .filter(name -> name.matches("javax?\\..*|sun\\.misc|com\\.sun\\.management"))
                    .collect(Collectors.toSet());
        }
    }

    /** Reports whether the library has the class at all. */
    boolean compareClass(TypeElement theirs) {
        TypeElement mine = ours.getElements().getTypeElement(theirs.getQualifiedName());
        if (mine == null) return false;
        Map<String, Element> have = members(ours, mine);
        Map<String, Element> want = members(real, theirs);
        String owner = real.getElements().getBinaryName(theirs).toString();
        want.forEach((signature, member) -> {
            if (!isListedUnder(theirs, member)) return;
            if (member instanceof TypeElement nested ? compareClass(nested) : have.containsKey(signature)) return;
            lacks(owner, member.getSimpleName() + (member instanceof ExecutableElement method ? "/" + method.getParameters().size() : ""));
        });
        have.forEach((signature, member) -> {
            if (!want.containsKey(signature)) System.out.println("not in JDK " + release + ": " + owner + "." + signature);
        });
        return true;
    }

    /** A member is listed under its own class, or under the heirs of that if the library lacks it. */
    boolean isListedUnder(TypeElement type, Element member) {
        TypeElement declarer = (TypeElement) member.getEnclosingElement();
        return declarer == type || !isVisible(declarer) || ours.getElements().getTypeElement(declarer.getQualifiedName()) == null;
    }

    static Map<String, Element> members(JavacTask task, TypeElement type) {
        Map<String, Element> members = new TreeMap<>();
        for (Element member : task.getElements().getAllMembers(type)) {
            if (!isVisible(member)) continue;
            StringJoiner parameters = new StringJoiner(",", "(", ")").setEmptyValue("");
            if (member instanceof ExecutableElement method) {
                for (VariableElement parameter : method.getParameters()) {
                    TypeMirror erased = task.getTypes().erasure(parameter.asType());
                    parameters.add(erased.toString().replace("...", "[]"));
                }
            }
            members.put(member.getSimpleName() + parameters.toString(), member);
        }
        return members;
    }

    static boolean isVisible(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC) || element.getModifiers().contains(Modifier.PROTECTED);
    }

    void lacks(String owner, String name) {
        missing.computeIfAbsent(owner, k -> new TreeMap<>()).computeIfAbsent(name, k -> new LinkedHashSet<>()).add(release);
    }
}
