package java.util;

public class Observable {
    private final Vector<Observer> observers = new Vector<Observer>();
    private boolean changed;

    public void addObserver(Observer observer) { if (!observers.contains(observer)) observers.add(observer); }
    public void deleteObserver(Observer observer) { observers.remove(observer); }
    public void deleteObservers() { observers.clear(); }
    public int countObservers() { return observers.size(); }
    public boolean hasChanged() { return changed; }
    protected void setChanged() { changed = true; }
    public void notifyObservers() { notifyObservers(null); }

    public void notifyObservers(Object news) {
        Object[] all = changed ? observers.toArray() : new Object[0];
        changed = false;
        for (int i = all.length - 1; i >= 0; i--) ((Observer) all[i]).update(this, news);
    }
}
