// Playwright cannot reach the tray, notifications or native dialogs. The app's own calls are recorded from
// outside, in its main process. The tray and notifications still appear; dialogs and other programs do not.
import type { Menu, Notification as Shown } from 'electron';
import { expect, type ElectronApplication } from 'playwright/test';

interface Recorded {
  tray?: Menu;
  notifications: { title: string; body: string }[];
  shown: Shown[];
  /** Files, folders and links handed to other programs. */
  opened: string[];
  /** The path that each save dialog suggested. */
  saveDialogs: string[];
  saveAnswer: string | null;
  openAnswer: string[];
  questions: string[];
  questionAnswer: string;
}

declare global {
  var recorded: Recorded;
}

export async function watchNative(electron: ElectronApplication) {
  await electron.evaluate(({ Tray, Notification, dialog, shell, powerMonitor }) => {
    globalThis.recorded = {
      notifications: [],
      shown: [],
      opened: [],
      saveDialogs: [],
      saveAnswer: null,
      openAnswer: [],
      questions: [],
      // So that a test that ends on a half-filled form can quit.
      questionAnswer: 'Descartar',
    };
    const { setContextMenu } = Tray.prototype;
    Tray.prototype.setContextMenu = function (menu) {
      recorded.tray = menu ?? undefined;
      setContextMenu.call(this, menu);
    };
    const { show } = Notification.prototype;
    Notification.prototype.show = function () {
      recorded.notifications.push({ title: this.title, body: this.body });
      recorded.shown.push(this);
      show.call(this);
    };
    const open = async (target: string) => (recorded.opened.push(target), '');
    Object.assign(shell, { openPath: open, openExternal: open, showItemInFolder: open });
    Object.assign(dialog, {
      showSaveDialog: async (_window, { defaultPath }) => {
        recorded.saveDialogs.push(defaultPath);
        return { canceled: recorded.saveAnswer === null, filePath: recorded.saveAnswer ?? '' };
      },
      showOpenDialog: async () => ({
        canceled: recorded.openAnswer.length === 0,
        filePaths: recorded.openAnswer,
      }),
      showMessageBox: async ({ message, buttons }) => {
        recorded.questions.push(message);
        // Unless the test has chosen, "Sair" leaves the timer as it is.
        const answers = [recorded.questionAnswer, 'Sair e continuar contando'];
        return { response: buttons.indexOf(answers.find((answer) => buttons.includes(answer))) };
      },
      showMessageBoxSync: (_window, { message, buttons }) => {
        recorded.questions.push(message);
        return buttons.indexOf(recorded.questionAnswer);
      },
    });
    // Playwright's keys and clicks do not reach the system, which would report that nobody is there.
    powerMonitor.getSystemIdleTime = () => 0;
    // The tray was drawn before this ran, and waking makes it draw again.
    powerMonitor.emit('resume');
  });

  const trayLabels = () =>
    electron.evaluate(() => recorded.tray?.items.map(({ label }) => label).filter(Boolean) ?? []);

  return {
    trayLabels,
    async clickTray(label: string) {
      await expect.poll(trayLabels).toContainEqual(expect.stringContaining(label));
      await electron.evaluate((_electron, text) => {
        const item = recorded.tray!.items.find((each) => each.enabled && each.label.includes(text))!;
        setImmediate(() => item.click());
      }, label);
    },
    notifications: () => electron.evaluate(() => recorded.notifications),
    clickNotification: (title: string) =>
      electron.evaluate(
        (_electron, text) => void recorded.shown.findLast((each) => each.title.includes(text))!.emit('click'),
        title,
      ),
    opened: () => electron.evaluate(() => recorded.opened),
    saveDialogs: () => electron.evaluate(() => recorded.saveDialogs),
    /** What the save dialogs answer from now on: a path, or null for "Cancelar". */
    answerSaveDialog: (file: string | null) =>
      electron.evaluate((_electron, answer) => void (recorded.saveAnswer = answer), file),
    /** The file or folder that the open dialogs answer from now on. */
    answerOpenDialog: (file: string) =>
      electron.evaluate((_electron, answer) => void (recorded.openAnswer = [answer]), file),
    questions: () => electron.evaluate(() => recorded.questions),
    /** The button that native questions get from now on. */
    answerQuestions: (label: string) =>
      electron.evaluate((_electron, answer) => void (recorded.questionAnswer = answer), label),
    isWindowVisible: () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.isVisible()),
    closeWindow: () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1)!.close()),
    resizeWindow: (width: number, height: number) =>
      electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.fromId(1)!.setContentSize(size.width, size.height),
        { width, height },
      ),
    serverPid: () =>
      electron.evaluate(
        ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Expediente Server')?.pid,
      ),
  };
}
