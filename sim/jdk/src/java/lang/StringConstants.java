package java.lang;

import java.util.Comparator;

/** String inherits this, so that nothing is made at start-up. */
interface StringConstants {
    Comparator<String> CASE_INSENSITIVE_ORDER = new Comparator<String>() {
        public int compare(String a, String b) { return a.compareToIgnoreCase(b); }
    };
}
