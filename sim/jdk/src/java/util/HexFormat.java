package java.util;

public final class HexFormat { // since 17
    private HexFormat() {}

    public static HexFormat of() { return new HexFormat(); }
    public String formatHex(byte[] bytes) { StringBuilder text = new StringBuilder(); for (byte b : bytes) text.append(Integer.toHexString(b & 0xFF | 0x100), 1, 3); return text.toString(); }
}
