package java.security;

public final class CodeSigner {
    private CodeSigner() {}
}
