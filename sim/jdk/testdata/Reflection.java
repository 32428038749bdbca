import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

public class Reflection {
    public interface Shop {
        long price(String item, int count, double discount);
        void close() throws IOException;
        List<String> stock();
    }

    interface Local { char letter(); }

    public static class Base {
        public int shared = 3;
        public String greet(String whom) { return "hello " + whom; }
    }

    public static class Account extends Base {
        static { System.out.println("Account initialised"); }
        private static int opened;
        private final long number;
        protected volatile double rate = 1.5;
        String[] notes;

        public Account() { this(7); }
        private Account(long number) { this.number = number; opened++; }

        public String greet(String whom) { return "welcome " + whom; }
        public static double half(double value) { return value / 2; }
        public void fail() throws IOException { throw new IOException("disk"); }
    }

    public static void main(String[] args) throws Exception {
        members();
        calls();
        proxies();
    }

    static void members() throws Exception {
        Class<?> type = Class.forName("Reflection$Account", false, Reflection.class.getClassLoader());
        for (Field field : type.getDeclaredFields()) System.out.println(field + " " + field.getType().getSimpleName());
        System.out.println(type.getField("shared") + " " + type.getMethod("greet", String.class) + " " + type.getConstructors().length);
        System.out.println(Class.forName("[[Ljava.lang.String;").getSimpleName() + " " + Class.forName("[I").getSimpleName());
        for (String name : new String[] {"Nowhere", "java.util.Nothing", "Reflection$Nobody"}) {
            try { Class.forName(name); } catch (ClassNotFoundException e) { System.out.println(e); }
        }
        try { type.getDeclaredField("shared"); } catch (NoSuchFieldException e) { System.out.println(e); }
        try { type.getMethod("half", int.class, String.class); } catch (NoSuchMethodException e) { System.out.println(e); }
        try { Shop.class.newInstance(); } catch (InstantiationException e) { System.out.println(e); }
        try { Secret.class.getDeclaredField("code").get(null); } catch (IllegalAccessException e) { System.out.println(e); }
        System.out.println(Array.getLength(Array.newInstance(int.class, 4)));
    }

    static void calls() throws Exception {
        Account account = Account.class.newInstance();
        Constructor<Account> hidden = Account.class.getDeclaredConstructor(long.class);
        hidden.setAccessible(true);
        Field number = Account.class.getDeclaredField("number"), opened = Account.class.getDeclaredField("opened");
        number.setAccessible(true);
        opened.setAccessible(true);
        System.out.println(number.get(hidden.newInstance(42)) + " " + opened.getLong(null));
        number.setInt(account, 9);
        System.out.println(number.getLong(account));
        try { number.set(account, "nine"); } catch (IllegalArgumentException e) { System.out.println(e); }
        System.out.println(Base.class.getMethod("greet", String.class).invoke(account, "you"));
        Method half = Account.class.getMethod("half", double.class);
        System.out.println(half.invoke(null, 'A') + " " + half.invoke(null, 3L));
        try { half.invoke(null, "3"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        try { half.invoke(null); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        try { Account.class.getMethod("fail").invoke(account); } catch (InvocationTargetException e) { System.out.println(e.getCause()); }
        System.out.println(String.class.getMethod("length").invoke("four"));
    }

    static void proxies() throws Exception {
        InvocationHandler handler = new InvocationHandler() {
            public Object invoke(Object proxy, Method method, Object[] args) throws Exception {
                System.out.println(method.getDeclaringClass().getSimpleName() + "." + method.getName() + Arrays.toString(args));
                if (method.getName().equals("price")) return 12L;
                if (method.getName().equals("toString")) return "a shop";
                if (method.getName().equals("letter")) return 'x';
                throw new IOException(method.getName());
            }
        };
        ClassLoader own = Reflection.class.getClassLoader(), other = new ClassLoader(own) {};
        Shop shop = (Shop) Proxy.newProxyInstance(own, new Class<?>[] {Shop.class}, handler);
        System.out.println(shop.price("tea", 2, 0.5) + " " + shop + " " + shop.getClass().getName());
        try { shop.close(); } catch (IOException e) { System.out.println(e); }
        try { shop.stock(); } catch (UndeclaredThrowableException e) { System.out.println(e.getCause()); }
        System.out.println(Proxy.newProxyInstance(own, new Class<?>[] {Shop.class}, handler).getClass() == shop.getClass());
        Object foreign = Proxy.newProxyInstance(other, new Class<?>[] {Shop.class, Runnable.class}, handler);
        System.out.println(foreign.getClass().getName() + " " + (foreign.getClass().getClassLoader() == other) + " " + (foreign instanceof Runnable));
        Local local = (Local) Proxy.newProxyInstance(own, new Class<?>[] {Local.class}, handler);
        System.out.println(local.letter() + " " + local.getClass().getName() + " " + Proxy.isProxyClass(local.getClass()));
        try { Proxy.newProxyInstance(null, new Class<?>[] {Shop.class}, handler); } catch (IllegalArgumentException e) { System.out.println(e); }
        try { Proxy.newProxyInstance(own, new Class<?>[] {Base.class}, handler); } catch (IllegalArgumentException e) { System.out.println(e); }
    }
}

class Secret {
    private static int code;
}
