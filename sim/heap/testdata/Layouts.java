import java.lang.reflect.Field;
import sun.misc.Unsafe;

// Prints where a real JVM puts the fields of some random classes, and the elements of arrays.
// Each file beside this one is its output, under the JDK and the flags that layout_test.go names.
public class Layouts {
    public static void main(String[] args) throws Exception {
        Field hidden = Unsafe.class.getDeclaredField("theUnsafe");
        hidden.setAccessible(true);
        Unsafe unsafe = (Unsafe) hidden.get(null);
        for (int i = 0; i < 60; i++) {
            Class<?> c = Class.forName("Layouts$C" + i);
            String line = c.getSimpleName() + " " + c.getSuperclass().getSimpleName();
            for (Field field : c.getDeclaredFields()) {
                line += " " + field.getType().getSimpleName() + "@" + unsafe.objectFieldOffset(field);
            }
            System.out.println(line);
        }
        String line = "arrays Object";
        for (Class<?> c : new Class<?>[] {byte[].class, char[].class, int[].class, long[].class, Object[].class}) {
            line += " " + c.getComponentType().getSimpleName() + "@" + unsafe.arrayBaseOffset(c);
        }
        System.out.println(line);
    }

    static class C0 { int a; float b; Object c; boolean d; double e; }
    static class C1 { boolean a; }
    static class C2 { byte a; }
    static class C3 { double a; short b; }
    static class C4 extends C0 { short a; boolean b; short c; long d; }
    static class C5 extends C3 { byte a; }
    static class C6 extends C4 { char a; char b; boolean c; }
    static class C7 {}
    static class C8 extends C3 { char a; }
    static class C9 extends C3 { short a; char b; short c; long d; }
    static class C10 extends C5 { char a; char b; int c; }
    static class C11 extends C4 { Object a; boolean b; Object c; float d; }
    static class C12 extends C5 { double a; float b; }
    static class C13 extends C7 { char a; boolean b; int c; boolean d; float e; }
    static class C14 {}
    static class C15 extends C6 { long a; Object b; }
    static class C16 { boolean a; char b; Object c; }
    static class C17 { byte a; }
    static class C18 { float a; Object b; float c; }
    static class C19 { double a; byte b; }
    static class C20 { int a; boolean b; }
    static class C21 extends C2 { float a; }
    static class C22 extends C11 { float a; }
    static class C23 extends C22 { byte a; int b; float c; int d; }
    static class C24 extends C2 { char a; int b; double c; char d; boolean e; }
    static class C25 extends C19 { long a; boolean b; short c; Object d; }
    static class C26 extends C8 { long a; char b; boolean c; }
    static class C27 { boolean a; double b; float c; short d; char e; }
    static class C28 { char a; long b; byte c; char d; }
    static class C29 extends C4 {}
    static class C30 { char a; double b; }
    static class C31 { char a; Object b; double c; double d; }
    static class C32 { double a; int b; }
    static class C33 extends C25 { byte a; }
    static class C34 extends C11 { double a; float b; char c; byte d; double e; }
    static class C35 extends C32 { byte a; float b; }
    static class C36 { boolean a; int b; float c; Object d; int e; }
    static class C37 { int a; float b; }
    static class C38 { boolean a; double b; Object c; int d; }
    static class C39 extends C17 { int a; Object b; float c; }
    static class C40 extends C22 { long a; float b; char c; double d; float e; }
    static class C41 { char a; Object b; char c; short d; }
    static class C42 { int a; byte b; long c; }
    static class C43 extends C37 { long a; int b; Object c; Object d; }
    static class C44 { int a; boolean b; short c; char d; Object e; }
    static class C45 extends C41 { short a; }
    static class C46 { boolean a; }
    static class C47 { char a; }
    static class C48 extends C8 {}
    static class C49 extends C11 { short a; Object b; boolean c; }
    static class C50 extends C22 { Object a; byte b; Object c; }
    static class C51 extends C45 { boolean a; float b; }
    static class C52 extends C17 { byte a; Object b; float c; }
    static class C53 { Object a; int b; byte c; int d; }
    static class C54 extends C21 { int a; float b; char c; long d; }
    static class C55 extends C36 { Object a; float b; double c; char d; char e; }
    static class C56 { double a; short b; char c; Object d; }
    static class C57 extends C52 { boolean a; long b; byte c; float d; Object e; }
    static class C58 { char a; float b; Object c; long d; }
    static class C59 extends C14 { int a; double b; long c; }
}
