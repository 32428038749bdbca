package java.lang;

public final class StackTraceElement implements java.io.Serializable {
    private static final int NATIVE_LINE = -2;

    private final String declaringClass;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    public StackTraceElement(String declaringClass, String methodName, String fileName, int lineNumber) {
        this.declaringClass = declaringClass;
        this.methodName = methodName;
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    /** Spells out the compact record of frames that a Throwable keeps. */
    static StackTraceElement[] of(Object backtrace) {
        StackTraceElement[] frames = new StackTraceElement[backtrace == null ? 0 : depth(backtrace)];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = new StackTraceElement(classAt(backtrace, i).intern(), methodAt(backtrace, i).intern(),
                    fileAt(backtrace, i).intern(), lineAt(backtrace, i));
        }
        return frames;
    }

    private static native int depth(Object backtrace);
    private static native String classAt(Object backtrace, int index);
    private static native String methodAt(Object backtrace, int index);
    private static native String fileAt(Object backtrace, int index);
    private static native int lineAt(Object backtrace, int index);

    public String getClassName() { return declaringClass; }
    public String getMethodName() { return methodName; }
    public String getFileName() { return fileName; }
    public int getLineNumber() { return lineNumber; }
    public boolean isNativeMethod() { return lineNumber == NATIVE_LINE; }

    public boolean equals(Object other) {
        if (!(other instanceof StackTraceElement)) return false;
        StackTraceElement that = (StackTraceElement) other;
        return lineNumber == that.lineNumber && declaringClass.equals(that.declaringClass)
                && methodName.equals(that.methodName);
    }

    public int hashCode() { return 31 * (31 * declaringClass.hashCode() + methodName.hashCode()) + lineNumber; }

    public String toString() {
        StringBuilder text = new StringBuilder();
        if (declaringClass.startsWith("java.")) text.append("java.base/"); // since 9
        text.append(declaringClass).append('.').append(methodName).append('(');
        if (isNativeMethod()) text.append("Native Method");
        else if (fileName == null || fileName.isEmpty()) text.append("Unknown Source");
        else if (lineNumber < 0) text.append(fileName);
        else text.append(fileName).append(':').append(lineNumber);
        return text.append(')').toString();
    }
}
