import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import javax.swing.*;

/** The tests' window in Swing: java Swing.java LOG. It appends a line to LOG for each thing that happens in it. */
public class Swing {
  static Path file;
  static JPanel form;

  static void log(String line) {
    try {
      Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  static <T extends JComponent> T field(String text, T widget) {
    var label = new JLabel(text);
    label.setLabelFor(widget);
    form.add(label);
    form.add(widget);
    return widget;
  }

  static <T extends AbstractButton> T button(JComponent parent, T button, Runnable handler) {
    button.addActionListener(event -> handler.run());
    parent.add(button);
    return button;
  }

  static void open() {
    var frame = new JFrame("Swing sample");
    form = new JPanel(new GridLayout(0, 2, 6, 6));

    var name = field("Name", new JTextField("old"));
    name.addActionListener(event -> log("submit " + name.getText()));
    field("Phrase", new JPasswordField("correct-horse-7-battery"));
    var size = field("Size", new JComboBox<>(new String[] {"Small", "Medium", "Large"}));
    size.addActionListener(event -> log("size " + size.getSelectedItem()));
    var volume = field("Volume", new JSlider(0, 100, 0));
    volume.addChangeListener(event -> log("volume " + volume.getValue()));

    button(form, new JButton("Count"), () -> log("count " + name.getText()));
    button(form, new JButton("Ask"), () ->
        log("answer " + JOptionPane.showConfirmDialog(frame, "Really?", "Unsaved changes", JOptionPane.YES_NO_OPTION)));
    var subscribe = new JCheckBox("Subscribe");
    button(form, subscribe, () -> log("subscribe " + subscribe.isSelected()));
    button(form, new JRadioButton("Coffee"), () -> log("coffee"));

    var tools = new JMenu("Tools");
    button(tools, new JMenuItem("Archive"), () -> log("archive"));
    frame.setJMenuBar(new JMenuBar());
    frame.getJMenuBar().add(tools);

    var rows = IntStream.rangeClosed(1, 40).mapToObj(row -> new String[] {"Order " + row, "Room " + row});
    var table = new JTable(rows.toArray(String[][]::new), new String[] {"Order", "Note"});
    table.getAccessibleContext().setAccessibleName("Orders");
    table.setPreferredScrollableViewportSize(new Dimension(300, 100));
    table.getSelectionModel().addListSelectionListener(event -> {
      if (!event.getValueIsAdjusting()) log("order " + (table.getSelectedRow() + 1));
    });
    var tabs = new JTabbedPane();
    tabs.addTab("General", new JScrollPane(table));
    tabs.addTab("Advanced", new JLabel("Advanced settings"));
    tabs.addChangeListener(event -> log("tab " + tabs.getSelectedIndex()));

    frame.add(form, BorderLayout.NORTH);
    frame.add(tabs);
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.pack();
    frame.setVisible(true);
  }

  public static void main(String[] arguments) {
    file = Path.of(arguments[0]);
    SwingUtilities.invokeLater(Swing::open);
  }
}
