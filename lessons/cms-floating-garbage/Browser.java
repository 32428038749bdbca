public class Browser {
    public static void main(String[] args) {
        Window window = new Window();
        window.page = new Page();
        window.page.text = new Text();
        window.page.video = new Video();
        Cache cache = new Cache();
        cache.photo = new Photo();
        discardADraft();
        System.gc(); // waits for a cycle
        System.gc(); // and the next
    }

    static void discardADraft() {
        Draft draft = new Draft();
        draft.undo = new Undo();
        draft.undo.draft = draft;
    }
}

class Window { Page page; }
class Page { Text text; Video video; }
class Cache { Video video; Photo photo; }
class Draft { Undo undo; }
class Undo { Draft draft; }
class Photo { }
class Text { }
class Video { }
