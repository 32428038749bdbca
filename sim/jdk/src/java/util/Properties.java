package java.util;

public class Properties extends Hashtable<Object, Object> {
    public Object setProperty(String key, String value) { return put(key, value); }
    public String getProperty(String key) { return getProperty(key, null); }
    public String getProperty(String key, String fallback) { Object value = get(key); return value instanceof String ? (String) value : fallback; }
    public Set<String> stringPropertyNames() { return new LinkedHashSet<String>((Set) keySet()); }
}
