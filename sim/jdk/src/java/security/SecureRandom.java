package java.security;

import java.util.Random;

/** No more secret than any unseeded Random here, since a run must be replayable. */
public class SecureRandom extends Random {
    public SecureRandom() {}
}
